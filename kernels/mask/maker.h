/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The former names of mask/morphology.h. */
#pragma once
#include "mask/morphology.h"
#define LkMaskMaker LkMorphology
#define LkMaskRecipe LkMorphologyParams
#define lk_mask_maker_new lk_morphology_new
#define lk_mask_maker_free lk_morphology_free
#define lk_mask_maker_begin lk_morphology_begin
#define lk_mask_maker_finish lk_morphology_finish
