/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "eval/score.h"

Score score_make(ScoreRules rules)
{
    return (Score){.rules = rules, .detections = g_array_new(FALSE, FALSE, sizeof(Detection))};
}

void score_clear(Score *score)
{
    g_clear_pointer(&score->detections, g_array_unref);
}

static double overlap(const ScoreRules *rules, LkRect a, LkRect b)
{
    if (rules->aspect == 0)
        return lk_rect_iou(a, b);
    const double a_width = a.height * rules->aspect, b_width = b.height * rules->aspect;
    const double apart = ABS(a.x + a.width / 2.0 - b.x - b.width / 2.0);
    const double across = CLAMP((a_width + b_width) / 2 - apart, 0, MIN(a_width, b_width));
    const double both = across * lk_rect_intersect(a, b).height;
    return both > 0 ? both / (a_width * a.height + b_width * b.height - both) : 0;
}

static double share_inside(LkRect box, LkRect crowd)
{
    return (double)lk_rect_area(lk_rect_intersect(box, crowd)) / (double)MAX(lk_rect_area(box), 1);
}

static bool is_ignored(const ScoreRules *rules, const LkLabel *label)
{
    return label->ignore || label->rect.width < rules->min_width;
}

static int by_falling_box_confidence(const void *left, const void *right)
{
    const LkBox *a = left, *b = right;
    return (a->confidence < b->confidence) - (a->confidence > b->confidence);
}

/* Takes the label that @box hits out of @open. */
static void match_box(Score *score, const LkBox *box, GArray *open)
{
    int best = -1;
    double most = 0;
    bool on_ignored = false;
    for (unsigned i = 0; i < open->len; i++) {
        const LkLabel *label = &g_array_index(open, LkLabel, i);
        const double shared = label->crowd ? share_inside(box->rect, label->rect)
                                           : overlap(&score->rules, box->rect, label->rect);
        if (shared < score->rules.overlap)
            continue;
        if (is_ignored(&score->rules, label)) {
            on_ignored = true;
        } else if (shared > most) {
            most = shared;
            best = (int)i;
        }
    }
    const Detection detection = {.confidence = box->confidence, .hit = best >= 0};
    if (detection.hit)
        g_array_remove_index(open, best);
    if (detection.hit || !on_ignored)
        g_array_append_val(score->detections, detection);
}

void score_add(Score *score, const GArray *labels, GArray *boxes)
{
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(LkLabel));
    if (labels)
        g_array_append_vals(open, labels->data, labels->len);
    for (unsigned i = 0; i < open->len; i++)
        score->objects += !is_ignored(&score->rules, &g_array_index(open, LkLabel, i));
    g_array_sort(boxes, by_falling_box_confidence);
    for (unsigned i = 0; i < boxes->len; i++)
        match_box(score, lk_box_at(boxes, i), open);
}

/* Among equal confidences the false alarms come first, so that ties earn nothing. */
static int by_falling_confidence(const void *left, const void *right)
{
    const Detection *a = left, *b = right;
    if (a->confidence != b->confidence)
        return a->confidence < b->confidence ? 1 : -1;
    return a->hit - b->hit;
}

void score_finish(Score *score)
{
    g_array_sort(score->detections, by_falling_confidence);
    Detection *detections = (Detection *)score->detections->data;
    const double share = 1.0 / MAX(score->objects, 1);
    for (unsigned i = 0; i < score->detections->len; i++) {
        detections[i].hits = score->hits += detections[i].hit;
        detections[i].false_alarms = score->false_alarms += !detections[i].hit;
        score->recall = score->hits * share;
        if (score->false_alarms <= SCORE_FEW_FALSE)
            score->recall_at_few_false = score->recall;
    }
    double precision = 0; /* the best at this recall or above */
    for (unsigned n = score->detections->len; n > 0; n--) {
        precision = MAX(precision, (double)detections[n - 1].hits / n);
        score->average_precision += detections[n - 1].hit ? precision * share : 0;
    }
}
