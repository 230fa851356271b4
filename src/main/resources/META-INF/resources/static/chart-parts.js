// A grid of divided bars: a column for each class, a row for each item, and a part for each label of their scale.

const chartParts = (() => {
  const { FONT_SIZE } = chartAxes;

  function series(parts, chart, theme) {
    // Labels have an order, so they take shades of one colour, from the strongest down. That also prints in grey.
    const strength = 1 - (0.85 * parts.colour) / (chart.series.length - 1);
    const fill = echarts.color.lerp(strength, theme.heat);
    return {
      type: "custom",
      color: fill,
      encode: { x: 0, y: 1 },
      renderItem(context, api) {
        const [column, row, share, before] = parts.points[context.dataIndex];
        const [[middle, level], [slot, rowHeight]] = [api.coord([column, row]), api.size([1, 1])];
        const whole = slot - Math.min(14, slot / 8);
        const shape = { x: middle + (before - 0.5) * whole, y: level - rowHeight / 2 + 2, width: share * whole, height: rowHeight - 4 };
        const bar = { type: "rect", shape, style: { fill, stroke: theme.surface, lineWidth: 0.8 } };
        const style = {
          text: share.toFixed(2).replace(/^0/, ""),
          x: shape.x + shape.width / 2,
          y: level,
          align: "center",
          verticalAlign: "middle",
          font: `${FONT_SIZE - 1}px ${theme.font}`,
          fill: strength > 0.64 ? theme.surface : theme.ink,
        };
        return { type: "group", children: shape.width > 22 ? [bar, { type: "text", style }] : [bar] };
      },
    };
  }

  return { series };
})();
