// Turns a chart description (tricoin.report.document.Chart) into ECharts options.
// Names are users' text, so they reach the page only as SVG text or as textContent.

const chartOptions = (() => {
  const SYMBOLS = ["circle", "rect", "triangle", "diamond"];
  const FONT_SIZE = 12;
  const ruler = document.createElement("canvas").getContext("2d");

  function textWidth(text, theme) {
    ruler.font = `${FONT_SIZE}px ${theme.font}`;
    return ruler.measureText(text).width;
  }

  // Long names tend to differ at their ends, as "…, item 12: yes" does, so it is the middle that gives way.
  function fitted(name, room, theme) {
    const letters = [...name];
    let kept = Math.min(letters.length, 120);
    const cut = () => `${letters.slice(0, Math.floor(kept / 2)).join("")}…${letters.slice(-Math.ceil(kept / 2)).join("")}`;
    if (textWidth(name, theme) <= room) {
      return name;
    }
    while (kept > 2 && textWidth(cut(), theme) > room) {
      kept -= 2;
    }
    return cut();
  }

  function format(value, digits) {
    const size = Math.abs(value);
    const text = size !== 0 && (size < 1e-4 || size >= 1e12)
      ? Number(value.toPrecision(digits)).toExponential()
      : value.toLocaleString("en", { maximumSignificantDigits: digits });
    return text.replace(/^-/, "−");
  }

  function numberAxis(axis) {
    const round = (end) => end != null && Number(end.toPrecision(2)) === end && (axis.scale !== "WHOLE" || Number.isInteger(end));
    return {
      type: axis.scale === "LOG" ? "log" : "value",
      scale: true,
      min: axis.min ?? undefined,
      max: axis.max ?? undefined,
      minInterval: axis.scale === "WHOLE" ? 1 : undefined,
      axisLabel: {
        show: axis.scale !== "UNLABELLED",
        formatter: (value) => format(value, 11),
        hideOverlap: true,
        showMinLabel: axis.min == null || round(axis.min) ? undefined : false,
        showMaxLabel: axis.max == null || round(axis.max) ? undefined : false,
      },
    };
  }

  function categoryAxis(axis, upright, width, theme) {
    const widest = Math.max(...axis.categories.map((name) => textWidth(name, theme)));
    // Some of a run of numbers can be skipped, but every name must show.
    const named = axis.categories.some((name) => !/^[\d.,–×⁻⁰-⁹¹²³ ]+$/.test(name));
    const crowded = !upright && named && widest > (width - 80) / axis.categories.length - 6;
    const room = upright ? Math.min(widest + 2, width * 0.36) : 130;
    return {
      type: "category",
      data: axis.categories,
      inverse: upright,
      axisLabel: upright || crowded
        ? { formatter: (name) => fitted(name, room, theme), rotate: crowded ? (width / axis.categories.length < 28 ? 90 : 40) : 0, interval: 0 }
        : { interval: named ? 0 : "auto" },
    };
  }

  function axisOptions(axis, upright, width, theme) {
    const base = axis.categories ? categoryAxis(axis, upright, width, theme) : numberAxis(axis);
    return {
      ...base,
      name: axis.title,
      nameLocation: "middle",
      nameGap: axis.scale === "UNLABELLED" ? 10 : 28,
      nameTextStyle: { color: theme.muted },
      axisLabel: { ...base.axisLabel, color: theme.muted },
      axisLine: { show: !upright, onZero: false, lineStyle: { color: theme.edge } },
      axisTick: { show: false },
      splitLine: { show: !axis.categories && axis.scale !== "UNLABELLED", lineStyle: { color: theme.line } },
    };
  }

  // Series on the same categories step aside, so that their whiskers do not hide each other.
  function whiskers(series, chart, colour) {
    const across = Boolean(chart.y.categories);
    const siblings = chart.series.filter((each) => each.mark === "INTERVALS");
    const slot = (each) => new Set(each.points.map((point) => point[across ? 1 : 0]));
    const mine = slot(series);
    const rivals = siblings.filter((each) => [...slot(each)].some((place) => mine.has(place)));
    const joined = chart.series.some((each) => each.mark === "CONNECTED" && each.name === series.name);
    return {
      type: "custom",
      encode: across ? { x: [0, 2, 3], y: 1 } : { x: 0, y: [1, 2, 3] },
      renderItem(context, api) {
        const [x, y, low, high] = series.points[context.dataIndex];
        const step = joined ? 0 : Math.min(9, (0.7 * api.size([1, 1])[across ? 1 : 0]) / rivals.length);
        const shift = (rivals.indexOf(series) - (rivals.length - 1) / 2) * step;
        const at = (value) => {
          const [left, top] = api.coord(across ? [value, y] : [x, value]);
          return across ? [left, top + shift] : [left + shift, top];
        };
        const [[x1, y1], [x2, y2], [cx, cy]] = [low, high, across ? x : y].map(at);
        const line = { type: "line", shape: { x1, y1, x2, y2 }, style: { stroke: colour, lineWidth: joined ? 1.2 : 2 } };
        const dot = { type: "circle", shape: { cx, cy, r: 4 }, style: { fill: colour } };
        return { type: "group", children: joined ? [line] : [line, dot] };
      },
    };
  }

  function band(series, colour) {
    return {
      type: "custom",
      silent: true,
      clip: true,
      encode: { x: 0, y: [1, 2] },
      renderItem(context, api) {
        const edge = (index) => series.points.map((point) => api.coord([point[0], point[index]]));
        const points = [...edge(1), ...edge(2).reverse()];
        return context.dataIndex === 0 ? { type: "polygon", shape: { points }, style: { fill: colour, opacity: 0.16 } } : null;
      },
    };
  }

  function seriesOptions(series, chart, theme) {
    const colour = [theme.ink, theme.edge][series.colour + 2] ?? theme.palette[series.colour % theme.palette.length];
    const symbol = SYMBOLS[Math.max(0, series.colour) % SYMBOLS.length];
    const line = (lineStyle) => ({ type: "line", symbol: series.points.length === 1 ? symbol : "none", lineStyle });
    const marks = {
      LINE: () => line({ width: 2.2 }),
      DASHED: () => line({ width: 1.8, type: "dashed" }),
      FAINT: () => ({ ...line({ width: 1, opacity: 0.6 }), z: 1, silent: true }),
      AREA: () => ({ ...line({ width: 2.2 }), areaStyle: { opacity: 0.16 } }),
      CONNECTED: () => ({ ...line({ width: 2 }), symbol, showSymbol: series.points.length <= 80, showAllSymbol: true, symbolSize: 8 }),
      POINTS: () => ({ type: "scatter", symbol, symbolSize: series.points.length > 200 ? 5 : 9, z: 4 }),
      RINGS: () => ({ type: "scatter", symbolSize: 9, z: 3, itemStyle: { opacity: 1, color: theme.surface, borderColor: colour, borderWidth: 1.6 } }),
      BARS: () => ({ type: "bar", barMaxWidth: 48, itemStyle: { color: colour, opacity: series.colour < 0 ? 0.45 : 0.9 } }),
      STACKED_BARS: () => ({ type: "bar", stack: "all", barMaxWidth: 48 }),
      INTERVALS: () => whiskers(series, chart, colour),
      BAND: () => band(series, colour),
      HEAT: () => ({ type: "heatmap", progressive: 0, itemStyle: { borderColor: theme.surface, borderWidth: 1 } }),
    };
    return { name: series.name, data: series.points, color: colour, emphasis: { disabled: true }, ...marks[series.mark]() };
  }

  function tooltip(chart, hovered) {
    const place = (axis, value) => axis.categories?.[value] ?? `${axis.title}: ${format(value, 6)}`;
    const box = document.createElement("div");
    for (const { seriesIndex, dataIndex } of [hovered].flat().slice(0, 14)) {
      const series = chart.series[seriesIndex];
      const [x, y, ...more] = series.points[dataIndex];
      const parts = [series.name, place(chart.x, x), chart.y.scale === "UNLABELLED" ? "" : place(chart.y, y)];
      parts.push(more.map((value) => format(value, 4)).join(" to "));
      box.appendChild(document.createElement("div")).textContent = parts.filter(Boolean).join(" · ");
    }
    return box;
  }

  function legendHeight(names, width, theme) {
    let rows = 1;
    let used = 0;
    for (const name of names) {
      const needed = Math.min(textWidth(name, theme), width - 60) + 46;
      [rows, used] = used + needed > width && used > 0 ? [rows + 1, needed] : [rows, used + needed];
    }
    return rows * 26 + 10;
  }

  return (chart, width, theme) => {
    const heat = chart.series.find((series) => series.mark === "HEAT");
    const names = [...new Set(chart.series.map((series) => series.name))].filter(Boolean);
    const listed = !heat && names.length > 1;
    const top = heat ? 44 : listed ? legendHeight(names, width, theme) : 14;
    const lanes = Math.max(1, Math.min(4, chart.series.filter((series) => series.points.length > 1).length));
    const rows = chart.y.categories?.length;
    const curves = chart.series.every((series) => ["LINE", "DASHED", "AREA", "FAINT", "BAND"].includes(series.mark));
    const options = {
      animation: false,
      textStyle: { fontFamily: theme.font, fontSize: FONT_SIZE },
      grid: { top, left: 8, right: 18, bottom: 8, outerBoundsMode: "same", outerBoundsContain: "all" },
      legend: {
        show: listed,
        data: names,
        top: 0,
        left: 0,
        itemGap: 12,
        itemWidth: 24,
        itemHeight: 11,
        textStyle: { color: theme.ink, ...(names.some((name) => textWidth(name, theme) > width - 60) && { width: width - 60, overflow: "truncate" }) },
      },
      tooltip: {
        trigger: curves ? "axis" : "item",
        confine: true,
        formatter: (hovered) => tooltip(chart, hovered),
        backgroundColor: theme.surface,
        borderColor: theme.line,
        textStyle: { color: theme.ink, fontSize: FONT_SIZE },
      },
      xAxis: axisOptions(chart.x, false, width, theme),
      yAxis: axisOptions(chart.y, true, width, theme),
      series: chart.series.map((series) => seriesOptions(series, chart, theme)),
    };
    if (heat) {
      const max = Math.ceil(heat.points.reduce((most, point) => Math.max(most, point[2]), 1));
      // A tall map is read from the top, so its columns are named there.
      options.xAxis.position = "top";
      options.xAxis.axisLabel.rotate = -(options.xAxis.axisLabel.rotate ?? 0);
      options.visualMap = {
        min: 0,
        max,
        orient: "horizontal",
        top: 0,
        right: 10,
        itemHeight: 110,
        text: [format(max, 3), `${heat.name}  0`],
        textStyle: { color: theme.muted },
        inRange: { color: ["#f4f8fb", "#6db1dc", "#08306b"] },
      };
    }
    const rowHeight = heat ? (rows > 40 ? 15 : 24) : 16 + 7 * lanes;
    const slanted = options.xAxis.axisLabel.rotate ? 70 : 0;
    return { options, height: top + slanted + (rows ? 64 + rows * rowHeight : 300) };
  };
})();
