/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "results/trust.h"

#include "results/clock.h"

/* When a label was last searched for, or last doubted. */
typedef struct {
    GQuark label;
    double time;
    const char *why; /* of a doubt */
} Record;

struct LkTrust {
    GArray *searches, *doubts; /* Record */
    GString *why;
};

LkTrust *lk_trust_new(void)
{
    LkTrust *trust = g_new(LkTrust, 1);
    *trust = (LkTrust){g_array_new(FALSE, FALSE, sizeof(Record)),
                       g_array_new(FALSE, FALSE, sizeof(Record)), g_string_new(NULL)};
    return trust;
}

void lk_trust_free(LkTrust *trust)
{
    g_array_unref(trust->searches);
    g_array_unref(trust->doubts);
    g_string_free(trust->why, TRUE);
    g_free(trust);
}

void lk_trust_reset(LkTrust *trust)
{
    g_array_set_size(trust->searches, 0);
    g_array_set_size(trust->doubts, 0);
}

static int find_record(const GArray *records, GQuark label)
{
    for (unsigned i = 0; i < records->len; i++)
        if (g_array_index(records, Record, i).label == label)
            return (int)i;
    return -1;
}

static void remove_record(GArray *records, GQuark label)
{
    const int index = find_record(records, label);
    if (index >= 0)
        g_array_remove_index_fast(records, index);
}

static void set_record(GArray *records, Record record)
{
    remove_record(records, record.label);
    g_array_append_val(records, record);
}

static void expire_records(GArray *records, double oldest)
{
    for (unsigned i = records->len; i-- > 0;)
        if (g_array_index(records, Record, i).time < oldest - LK_TIME_EPSILON)
            g_array_remove_index_fast(records, i);
}

/* A box that no tracker predicted shows that its label was searched for and arrives again, unless
 * the frame itself doubts it. Returns whether the frame has a box that matters. */
static bool take_frame(LkTrust *trust, const GArray *labels, const LkFrameResults *results,
                       double time)
{
    bool has_boxes = false;
    for (unsigned i = 0; i < results->analysed->len; i++)
        set_record(trust->searches, (Record){lk_label_at(results->analysed, i), time, NULL});
    for (unsigned i = 0; i < results->boxes->len; i++) {
        const LkBox *box = lk_box_at(results->boxes, i);
        if (!lk_labels_select(labels, box->label))
            continue;
        has_boxes = true;
        if (!(box->flags & LK_BOX_PREDICTED)) {
            set_record(trust->searches, (Record){box->label, time, NULL});
            remove_record(trust->doubts, box->label);
        }
    }
    for (unsigned i = 0; i < results->doubts->len; i++) {
        const LkDoubt *doubt = lk_doubt_at(results, i);
        if (lk_labels_select(labels, doubt->label))
            set_record(trust->doubts, (Record){doubt->label, time, doubt->why});
    }
    return has_boxes;
}

/* The name of what has not been searched for lately, or NULL. */
static const char *find_unsearched(const LkTrust *trust, const GArray *labels)
{
    for (unsigned i = 0; i < labels->len; i++)
        if (find_record(trust->searches, lk_label_at(labels, i)) < 0)
            return g_quark_to_string(lk_label_at(labels, i));
    return trust->searches->len ? NULL : "boxes";
}

LkTrustState lk_trust_check(LkTrust *trust, const LkTrustParams *params,
                            const LkFrameResults *results, double time, const char **why)
{
    expire_records(trust->searches, time - params->hold);
    expire_records(trust->doubts, time - params->hold);
    const bool has_boxes = take_frame(trust, params->labels, results, time);
    if (trust->doubts->len) {
        const Record *doubt = &g_array_index(trust->doubts, Record, 0);
        g_string_printf(trust->why, "the '%s' boxes were lost on the way: %s",
                        g_quark_to_string(doubt->label), doubt->why);
        *why = trust->why->str;
        return LK_DISTRUST_LOST;
    }
    if (params->foreign && lk_results_search_state(results, LK_UNKNOWN_LABEL) == LK_LOST) {
        *why = "boxes were lost on the way, or a branch of boxmerge has given no result yet";
        return LK_DISTRUST_LOST;
    }
    if (params->foreign)
        return LK_TRUSTED;
    if (!results->inherited && !has_boxes) {
        *why = "a frame came with no metadata, so there is no detector upstream or its boxes were "
               "lost; if the detector is not a lookout element, set foreign=true";
        return LK_DISTRUST_UNSEARCHED;
    }
    const char *missing = find_unsearched(trust, params->labels);
    if (!missing)
        return LK_TRUSTED;
    g_string_printf(trust->why,
                    "no detector upstream has searched for %s in the last %g s; check 'labels', "
                    "keep 'hold' above the detector's interval, or set foreign=true if the "
                    "detector is not a lookout element",
                    missing, params->hold);
    *why = trust->why->str;
    return LK_DISTRUST_UNSEARCHED;
}
