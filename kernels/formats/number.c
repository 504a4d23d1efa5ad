/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/number.h"

#include <math.h>
#include <string.h>

#define LARGEST_DECIMAL 1e12
#define DIGITS "0123456789"
#define MAX_NUMBER 64
#define MAX_NAME_DIGITS 15
#define MINUS_SIGN "\u2212"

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

static bool is_group(const char *c)
{
    return g_ascii_isdigit(c[0]) && g_ascii_isdigit(c[1]) && g_ascii_isdigit(c[2]) &&
           !g_ascii_isdigit(c[3]);
}

/* Copies the digits, signs and marks, without the spaces or apostrophes between thousands. */
static bool clean(const char *text, char out[MAX_NUMBER], bool *percent)
{
    size_t n = 0;
    for (const char *c = text + strspn(text, " \t"); *c && n + 1 < MAX_NUMBER;) {
        if (g_ascii_isdigit(*c) || strchr(".,-+eE", *c)) {
            out[n++] = *c++;
            text = c;
            continue;
        }
        const gunichar character = g_utf8_get_char_validated(c, -1);
        const bool spacer =
            g_unichar_isspace(character) || character == '\'' || character == 0x2019;
        if (g_str_has_prefix(c, MINUS_SIGN))
            out[n++] = '-';
        else if (!spacer || !n || !g_ascii_isdigit(out[n - 1]) || !is_group(g_utf8_next_char(c)))
            break;
        text = c = g_utf8_next_char(c);
    }
    out[n] = '\0';
    text += strspn(text, " \t");
    *percent = *text == '%';
    return n && !text[*percent];
}

static LkDecimalMark mark_of(const char *number)
{
    const char *first = strpbrk(number, ".,");
    if (!first)
        return LK_MARK_UNKNOWN;
    const char *last = first;
    for (const char *c = first; (c = strpbrk(c + 1, ".,"));)
        last = c;
    const char *digits = number + (*number == '-' || *number == '+');
    if (first == last && first > digits && first <= digits + 3 && *digits != '0' &&
        is_group(first + 1) && !first[4])
        return LK_MARK_UNKNOWN;
    const bool is_decimal = first == last || *first != *last;
    return (*last == '.') == is_decimal ? LK_MARK_POINT : LK_MARK_COMMA;
}

/* Takes out the marks between thousands, and makes the decimal one a point. */
static bool normalise(char *number, LkDecimalMark mark)
{
    const char decimal = mark == LK_MARK_COMMA ? ',' : '.';
    char *to = number;
    for (const char *c = number; *c; c++) {
        if (*c != '.' && *c != ',')
            *to++ = *c;
        else if (*c == decimal)
            *to++ = '.';
        else if (!is_group(c + 1))
            return false;
    }
    *to = '\0';
    return true;
}

LkNumberStatus lk_parse_number(const char *text, LkDecimalMark mark, double *value)
{
    char number[MAX_NUMBER] = "", *end;
    bool percent;
    if (!clean(text, number, &percent))
        return LK_NUMBER_INVALID;
    mark = mark_of(number) ?: mark;
    if (mark <= LK_MARK_LIKELY_POINT && strpbrk(number, mark == LK_MARK_UNKNOWN ? ".," : ","))
        return LK_NUMBER_AMBIGUOUS;
    if (!normalise(number, mark))
        return LK_NUMBER_INVALID;
    *value = g_ascii_strtod(number, &end) / (percent ? 100 : 1);
    return end != number && !*end && isfinite(*value) ? LK_NUMBER_OK : LK_NUMBER_INVALID;
}

LkDecimalMark lk_decimal_mark_of(const char *text)
{
    char number[MAX_NUMBER] = "";
    bool percent;
    return strpbrk(text, ".,") && lk_is_number(text) && clean(text, number, &percent)
               ? mark_of(number)
               : LK_MARK_UNKNOWN;
}

bool lk_is_number(const char *text)
{
    double value;
    return lk_parse_number(text, LK_MARK_POINT, &value) == LK_NUMBER_OK;
}

bool lk_parse_clock(const char *text, double *seconds)
{
    char copy[MAX_NUMBER], *at = copy;
    if (g_strlcpy(copy, text, sizeof(copy)) >= sizeof(copy) || copy[strspn(copy, DIGITS ":.,")])
        return false;
    g_strdelimit(copy, ",", '.');
    *seconds = 0;
    for (int part = 0; part < 3 && g_ascii_isdigit(*at); part++, at++) {
        *seconds = 60 * *seconds + g_ascii_strtod(at, &at);
        if (*at != ':')
            return part && !*at;
    }
    return false;
}

double lk_number_in_name(const char *name, size_t *prefix_length)
{
    const char *dot = strrchr(name, '.');
    const char *end = dot && g_ascii_isalpha(dot[1]) ? dot : name + strlen(name);
    /* Roboflow makes frame_12.jpg into frame_12_jpg.rf.HASH.jpg. */
    const char *roboflow = strstr(name, ".rf.");
    if (roboflow)
        end = g_strrstr_len(name, roboflow - name, "_") ?: roboflow;
    const char *start = end;
    while (start > name && g_ascii_isdigit(start[-1]))
        start--;
    if (prefix_length)
        *prefix_length = start - name;
    return start < end && end - start <= MAX_NAME_DIGITS ? (double)g_ascii_strtoull(start, NULL, 10)
                                                         : -1;
}
