// SPDX-License-Identifier: LGPL-2.1-or-later
// The bars of each hour. Time that the camera did not watch is hatched, so that it does not look empty.

const HOUR = 3600;
const LEAST_GAP = 30; // seconds

function add(parent, tag, className, text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

// `counts` has arrays `in` and `out` by hour; `watched` is seconds by hour; `now` is seconds into the day.
export function drawChart(chart, counts, watched, now) {
  const most = Math.max(1, ...counts.in, ...counts.out);
  chart.replaceChildren();
  watched.forEach((seconds, hour) => {
    const column = add(chart, "div", "hour");
    const name = String(hour).padStart(2, "0");
    const missed = Math.min(now - hour * HOUR, HOUR) - seconds;
    column.title = `${name}:00, ${counts.in[hour]} in, ${counts.out[hour]} out`;
    if (missed > LEAST_GAP) {
      add(column, "div", "unwatched").style.width = `${(100 * missed) / HOUR}%`;
      column.title += `, ${Math.round(missed / 60)} min not watched`;
    }
    for (const way of ["in", "out"]) {
      const count = counts[way][hour];
      const bar = add(column, "div", `bar ${way}`);
      bar.style.height = `${(100 * count) / most}%`;
      if (count) add(bar, "span", "", count);
      if (count === most && !chart.querySelector(".peak")) bar.classList.add("peak");
    }
    add(column, "time", "", name);
  });
}
