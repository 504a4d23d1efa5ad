/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/number.h"

#include <math.h>
#include <stdio.h>

#define LARGEST_DECIMAL 1e12

const char *lk_format_decimal(char text[LK_DECIMAL_SIZE], double value, int places)
{
    long long unit = 1;
    for (int i = 0; i < places; i++)
        unit *= 10;
    const long long units =
        isnan(value) ? 0 : llround(MIN(fabs(value), LARGEST_DECIMAL) * (double)unit);
    int length = g_snprintf(text, LK_DECIMAL_SIZE, "%s%lld.%0*lld", value < 0 && units ? "-" : "",
                            units / unit, places, units % unit);
    while (text[length - 1] == '0' && text[length - 2] != '.')
        text[--length] = '\0';
    return text;
}
