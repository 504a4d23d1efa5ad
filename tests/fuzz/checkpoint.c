/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The trainers' checkpoints. A state gets through only beside its own checksum, which the fuzzer
 * can forge. A cascade's state is a cascade file, which has a target of its own. */
#include <string.h>

#include "common/checkpoint.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Training training = {.width = 24, .height = 24, .output = "model.xml", .seed = 1};
    g_autoptr(Checkpoint) checkpoint = checkpoint_new(&training, "cascade");
    GError *error = NULL;
    g_autofree char *state = checkpoint_parse(checkpoint, (const char *)data, size, &error);
    if (fuzz_outcome(state, &error)) {
        g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, state, -1);
        g_assert_nonnull(memmem(data, size, sum, strlen(sum)));
    }
    return 0;
}
