"use strict";

for (const [id, figure] of Object.entries(JSON.parse(document.getElementById("figures").textContent))) {
  Plotly.newPlot(id, figure.data, figure.layout, { displayModeBar: false, responsive: true }).then((chart) =>
    chart.on("plotly_click", ({ points }) => points[0].customdata && showIssues(points[0].customdata)),
  );
}
