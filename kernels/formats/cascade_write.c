/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/cascade_file.h"

#include <string.h>

/* OpenCV takes a number without a point for an integer. */
static void append_float(GString *xml, float value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(text, sizeof(text), "%.9g", value);
    g_string_append_printf(xml, strpbrk(text, ".e") ? " %s" : " %s.", text);
}

static void append_tree(GString *xml, const LkCascade *cascade, const LkTree *tree)
{
    g_string_append(xml, "        <_><internalNodes>");
    for (int i = 0; i < tree->n_nodes; i++) {
        const LkNode *node = &g_array_index(cascade->nodes, LkNode, tree->first_node + i);
        g_string_append_printf(xml, "%s %d %d %d", i ? "\n           " : "", node->child[0],
                               node->child[1], node->feature);
        if (cascade->kind == LK_CASCADE_HAAR)
            append_float(xml, node->threshold);
        for (size_t j = 0; cascade->kind == LK_CASCADE_LBP && j < G_N_ELEMENTS(node->subset); j++)
            g_string_append_printf(xml, " %d", (int32_t)node->subset[j]);
    }
    g_string_append(xml, "</internalNodes>\n          <leafValues>");
    for (int i = 0; i <= tree->n_nodes; i++)
        append_float(xml, g_array_index(cascade->leaves, float, tree->first_leaf + i));
    g_string_append(xml, "</leafValues></_>\n");
}

static void append_stage(GString *xml, const LkCascade *cascade, const LkStage *stage)
{
    g_string_append_printf(xml, "    <_>\n      <maxWeakCount>%d</maxWeakCount>\n", stage->n_trees);
    g_string_append(xml, "      <stageThreshold>");
    append_float(xml, stage->threshold);
    g_string_append(xml, "</stageThreshold>\n      <weakClassifiers>\n");
    for (int i = 0; i < stage->n_trees; i++)
        append_tree(xml, cascade, &g_array_index(cascade->trees, LkTree, stage->first_tree + i));
    g_string_append(xml, "      </weakClassifiers></_>\n");
}

static void append_rect(GString *xml, LkRect rect)
{
    g_string_append_printf(xml, "%d %d %d %d", rect.x, rect.y, rect.width, rect.height);
}

static void append_feature(GString *xml, LkCascadeKind kind, const LkFeature *feature)
{
    if (kind == LK_CASCADE_LBP) {
        g_string_append(xml, "    <_><rect>");
        append_rect(xml, feature->rect[0]);
        g_string_append(xml, "</rect></_>\n");
        return;
    }
    g_string_append(xml, "    <_><rects>");
    for (int i = 0; i < 3; i++) {
        if (i < 2 || feature->weight[i] != 0) {
            g_string_append(xml, "<_>");
            append_rect(xml, feature->rect[i]);
            append_float(xml, feature->weight[i]);
            g_string_append(xml, "</_>");
        }
    }
    g_string_append_printf(xml, "</rects><tilted>%d</tilted></_>\n", feature->tilted);
}

GString *lk_cascade_to_xml(const LkCascade *cascade)
{
    const bool lbp = cascade->kind == LK_CASCADE_LBP;
    int most_trees = 0;
    for (unsigned i = 0; i < cascade->stages->len; i++)
        most_trees = MAX(most_trees, g_array_index(cascade->stages, LkStage, i).n_trees);

    GString *xml = g_string_new(NULL);
    g_string_printf(xml,
                    "<?xml version=\"1.0\"?>\n"
                    "<opencv_storage>\n"
                    "<cascade type_id=\"opencv-cascade-classifier\">\n"
                    "  <stageType>BOOST</stageType>\n"
                    "  <featureType>%s</featureType>\n"
                    "  <height>%d</height>\n"
                    "  <width>%d</width>\n"
                    "  <stageParams><maxWeakCount>%d</maxWeakCount></stageParams>\n"
                    "  <featureParams><maxCatCount>%d</maxCatCount></featureParams>\n"
                    "  <stageNum>%u</stageNum>\n"
                    "  <stages>\n",
                    lbp ? "LBP" : "HAAR", cascade->height, cascade->width, most_trees,
                    lbp ? 256 : 0, cascade->stages->len);
    for (unsigned i = 0; i < cascade->stages->len; i++)
        append_stage(xml, cascade, &g_array_index(cascade->stages, LkStage, i));
    g_string_append(xml, "  </stages>\n  <features>\n");
    for (unsigned i = 0; i < cascade->features->len; i++)
        append_feature(xml, cascade->kind, &g_array_index(cascade->features, LkFeature, i));
    return g_string_append(xml, "  </features>\n</cascade>\n</opencv_storage>\n");
}
