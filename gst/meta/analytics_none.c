/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "meta/analytics.h"

void gst_lookout_analytics_read(GstLookoutAnalytics *analytics, GstBuffer *buffer)
{
}

void gst_lookout_analytics_write(GstLookoutAnalytics *analytics, GstBuffer *buffer,
                                 const GArray *boxes, GstClockTime running_time)
{
}
