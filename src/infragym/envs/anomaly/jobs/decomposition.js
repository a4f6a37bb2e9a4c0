const ALARM = "#cf1124";
const curveLine = (curve, name, yaxis, color, width = 1) =>
  ({ ...curve, name, yaxis, mode: "lines", line: { color, width } });

// The readings and their parts, above a panel of the caller's own: `traces` on `yaxis`.
// A stretch of time is shaded and named, and each of `alarms` is a line through all panels.
function drawDecomposition(place, curves, { traces, yaxis, shapes = [], stretch, alarms, xaxis = {} }) {
  const axis = (text, from, to) => ({ title: { text, font: { size: 12 } }, domain: [from, to], zeroline: false });
  const upright = { yref: "paper", y0: 0, y1: 1 };
  const stretches = stretch ? [stretch] : [];
  plot(place, [
    curveLine(curves.readings, "readings", "y4", "#9fb3c8"),
    curveLine(curves.baseline, "baseline", "y4", "#102a43", 2),
    curveLine(curves.effects, "effects", "y3", "#2680c2"),
    curveLine(curves.autoregression, "autoregression", "y2", "#627d98"),
    ...traces,
  ], {
    height: 640, margin: { t: 24, r: 10, b: 40 }, showlegend: false, hovermode: "x", xaxis,
    yaxis4: axis("readings and baseline", .6, 1), yaxis3: axis("cycles, regressors", .4, .57),
    yaxis2: axis("autoregression", .2, .37), yaxis: { ...axis(yaxis.name, 0, .17), ...yaxis.layout },
    annotations: stretches.map(({ text, x0, x1, side }) =>
      ({ text, x: side === "left" ? x0 : x1, xanchor: side, y: 1, yref: "paper", yanchor: "bottom", showarrow: false })),
    shapes: [
      ...stretches.map(({ x0, x1, fillcolor }) =>
        ({ ...upright, type: "rect", x0, x1, fillcolor, layer: "below", line: { width: 0 } })),
      ...shapes,
      ...alarms.map(({ time, color = ALARM }) =>
        ({ ...upright, type: "line", x0: time, x1: time, line: { color, width: 1.5 } })),
    ],
  });
}
