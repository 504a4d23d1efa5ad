/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Work in progress, kept in a key file with the settings that it depends on. Rank 0 alone touches
 * the file; every rank makes the calls, and all fail together. */
#pragma once

#include "common/training.h"

#define CHECKPOINT_VERSION 1
#define CHECKPOINT_MAX_SIZE (512 << 20)

typedef struct Checkpoint Checkpoint;

/* It is KIND.checkpoint in the folder of --checkpoint, or else OUTPUT.checkpoint. The window, the
 * margin, the augmentation and the seed are among its settings already. */
Checkpoint *checkpoint_new(const Training *training, const char *kind);
void checkpoint_free(Checkpoint *checkpoint);

/* Adds a setting, named after its option, that must be the same for training to resume. */
void checkpoint_depend(Checkpoint *checkpoint, const char *option, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void checkpoint_depend_on_augment(Checkpoint *checkpoint, const char *option,
                                  const LkAugment *augment);

/* Gives the text that was saved last, or NULL if there is none. Fails if it was saved under other
 * settings, or if the ranks differ in theirs. */
bool checkpoint_load(Checkpoint *checkpoint, char **state, GError **error);
bool checkpoint_save(Checkpoint *checkpoint, const char *state, GError **error);
/* Removes the file, unless --checkpoint asked for it. */
void checkpoint_finish(Checkpoint *checkpoint);
const char *checkpoint_path(const Checkpoint *checkpoint);

/* What checkpoint_load() makes of the contents of a file. Does not communicate. */
char *checkpoint_parse(const Checkpoint *checkpoint, const char *text, size_t size, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Checkpoint, checkpoint_free)
