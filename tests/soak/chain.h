/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Every element of the plugin in one pipeline, on small frames, seen as an application sees it. */
#pragma once

#include <gst/gst.h>
#include <stdatomic.h>

/* The models are the fuzzers' seeds: they are tiny, and find something in any picture. Paths are
 * from the top of the source tree. */
#define CASCADE "tests/fuzz/seeds/cascade/haar.xml"
#define HOG_MODEL "tests/fuzz/seeds/hog/standard.yml"
/* tests/soak/run makes these, and starts a broker on the port SOAK_PORT of the loopback address. */
#define NETWORK "build/tests/soak/yunet.onnx"
#define OTHER_NETWORK "build/tests/soak/yolov8.onnx"
#define BOX_FILE "tests/samples/boxes-v1.jsonl"

typedef struct {
    GstElement *pipeline;
    GstPad *end; /* the last that video passes */
    /* Relaxed, so that waiting on them orders nothing and hides no race. */
    atomic_long frames, tracks, count_events, warnings, refusals;
} Chain;

/* With @queues, each element has a thread of its own. Without, there is one thread and no branch,
 * and so no boxmerge, boxcrop or boxmqttsink. */
Chain *chain_new(gboolean queues);
void chain_free(Chain *chain);

/* Waits until this many more frames have reached the end. A stall ends the program, as does any
 * error but an element's refusal to start with a bad property. */
void chain_wait(Chain *chain, long frames);

void chain_set_caps(Chain *chain, const char *format, int width, int height, int frame_rate);

/* The elements of the plugin, borrowed. */
GPtrArray *chain_elements(const Chain *chain);
