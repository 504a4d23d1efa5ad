/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The trainers' checkpoints. A checksum guards the state in one, so no changed state gets through;
 * a cascade's state is a cascade file, which has a target of its own. */
#include "common/checkpoint.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Training training = {.width = 24, .height = 24, .output = "model.xml", .seed = 1};
    g_autoptr(Checkpoint) checkpoint = checkpoint_new(&training, "cascade");
    GError *error = NULL;
    g_autofree char *state = checkpoint_parse(checkpoint, (const char *)data, size, &error);
    if (fuzz_outcome(state, &error))
        g_assert_cmpstr(state, ==, "1 0 0 0 8 8");
    return 0;
}
