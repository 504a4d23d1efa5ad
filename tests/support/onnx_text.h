/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* ONNX models from a line of text for each node:
 *
 *   Conv x w:8,3,3,3 w:8 > a strides=2,2 group=1
 *   Reshape a i:1,8,-1 > b
 *   out b
 *
 * The input is x, of any size. w: is random weights of that shape, i: and f: are lists of integers
 * and floats, n: is one integer, and - leaves an input out. An attribute with a comma is a list of
 * integers, one with a point a float, and one that starts with a letter a string. */
#pragma once

#include "net/model.h"

GBytes *test_onnx_bytes(const char *text);
LkNetModel *test_onnx_model(const char *text);
