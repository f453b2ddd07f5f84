// Draws each element's data-chart, a Chart of Chart.java, once it comes near the screen.
(() => {
  'use strict';
  const ROW_PIXELS = 46;
  const DASHES = ['solid', [7, 4], [2, 3], [10, 3, 2, 3]];
  const figure = new Intl.NumberFormat('en-US', {maximumSignificantDigits: 3}).format;
  const whole = value => value >= 100 ? Math.round(value).toLocaleString('en-US') : figure(value);
  const percentile = nines => 'p' + Number((100 - 100 / 10 ** nines).toFixed(4));
  const day = millis => new Date(millis).toISOString().slice(0, 16).replace('T', ' ');
  const interval = point => point.low === null ? '' : ` (${whole(point.low)} to ${whole(point.high)})`;

  function theme() {
    const style = getComputedStyle(document.body);
    const read = name => style.getPropertyValue('--' + name).trim();
    const palette = name => index => read(name).split(' ')[index % read(name).split(' ').length];
    return {
      page: read('page'), ink: read('ink'), quiet: read('quiet'), rule: read('rule'),
      series: palette('series'), parts: palette('parts'),
    };
  }

  // Names are the user's text, so a tooltip is made of a text node and never of markup.
  function tooltip(look, lines) {
    return {
      confine: true, backgroundColor: look.page, borderColor: look.rule, textStyle: {color: look.ink, fontSize: 13},
      formatter: item => {
        const box = document.createElement('div');
        box.style.cssText = 'white-space: pre-line; max-width: 280px';
        box.textContent = lines(item).filter(Boolean).join('\n');
        return box;
      },
    };
  }

  function axis(look, name, more) {
    return {
      type: 'value', name, nameLocation: 'middle', nameGap: 26, nameTextStyle: {color: look.quiet},
      axisLine: {show: false}, axisTick: {show: false}, splitLine: {lineStyle: {color: look.rule}}, ...more,
      axisLabel: {color: look.quiet, hideOverlap: true, formatter: figure, ...more.axisLabel},
    };
  }

  function legend(look, more) {
    return {
      type: 'scroll', top: 0, left: 0, textStyle: {color: look.ink}, inactiveColor: look.rule,
      pageTextStyle: {color: look.quiet}, pageIconColor: look.ink, pageIconInactiveColor: look.rule, ...more,
    };
  }

  // Names and values sit above their bars, which leaves the bars the whole width of a phone.
  function rows(chart, look, width, top, max) {
    const labelPixels = 6 * Math.max(0, ...chart.rows.map(row => row.label.length));
    const captions = (position, key, label) => ({
      type: 'category', position, inverse: true, data: chart.rows.map(row => row[key]), z: 5,
      axisLine: {show: false}, axisTick: {show: false},
      axisLabel: {inside: true, interval: 0, margin: 0, verticalAlign: 'bottom', padding: [0, 0, 15, 0], ...label},
    });
    return {
      height: chart.rows.length * ROW_PIXELS + top + 42,
      grid: {left: 4, right: 20, top, bottom: 42},
      xAxis: axis(look, chart.unit, {
        max, splitNumber: 4, splitLine: {show: false}, axisLabel: {showMaxLabel: false},
        axisLine: {show: true, lineStyle: {color: look.rule}}, axisTick: {show: true, lineStyle: {color: look.rule}},
      }),
      yAxis: [
        captions('left', 'name', {color: look.ink, fontSize: 13, width: width - labelPixels - 24, overflow: 'truncate'}),
        captions('right', 'label', {color: look.quiet}),
      ],
    };
  }

  // Each datum is the two ends of an interval: x, y, x, y.
  function whiskers(data, colour, more) {
    const renderItem = (_, api) => {
      const [x1, y1] = api.coord([api.value(0), api.value(1)]);
      const [x2, y2] = api.coord([api.value(2), api.value(3)]);
      const [dx, dy] = y1 === y2 ? [0, 5] : [4, 0];
      const points = [[x1 - dx, y1 - dy], [x1 + dx, y1 + dy], [x1, y1], [x2, y2], [x2 - dx, y2 - dy], [x2 + dx, y2 + dy]];
      return {type: 'polyline', shape: {points}, style: {stroke: colour, fill: 'none', lineWidth: 1.3}};
    };
    return {type: 'custom', renderItem, data, encode: {x: [0, 2], y: [1, 3]}, silent: true, z: 4, ...more};
  }

  const kinds = {
    Bars: (chart, look, width) => ({
      ...rows(chart, look, width, 10, extent => extent.max * 1.01),
      tooltip: tooltip(look, ({dataIndex}) => {
        const {name, point} = chart.rows[dataIndex];
        return [name, `${whole(point.y)}${interval(point)} ${chart.unit}`, point.note];
      }),
      series: [
        {
          type: 'bar', barWidth: 15,
          data: chart.rows.map(({point, colour}) =>
            ({value: point.y, itemStyle: {color: look.series(colour), opacity: point.hollow ? 0.4 : 1, borderRadius: 2}})),
        },
        whiskers(chart.rows.flatMap(({point}, y) => point.low === null ? [] : [[point.low, y, point.high, y]]), look.ink),
        {
          type: 'scatter', symbolSize: 4, silent: true, z: 5, itemStyle: {color: look.ink, opacity: 0.7},
          data: chart.rows.flatMap((row, y) => row.samples.length > 1 ? row.samples.map(x => [x, y]) : []),
        },
      ],
    }),

    Stacks: (chart, look, width) => ({
      ...rows(chart, look, width, 34, chart.shares ? 100 : 'dataMax'),
      legend: legend(look, {itemWidth: 10, itemHeight: 10}),
      tooltip: tooltip(look, item => [item.name, `${item.seriesName}: ${whole(item.value)} ${chart.unit}`]),
      series: chart.parts.map((name, part) => ({
        type: 'bar', name, stack: 'all', barWidth: 15, color: look.parts(part),
        data: chart.rows.map(row => row.values[part]),
      })).filter(series => series.data.some(value => value > 0)),
    }),

    Lines: (chart, look, width) => {
      const types = {LINEAR: 'value', LOG: 'log', NINES: 'value', TIME: 'time'};
      const nines = chart.x.scale === 'NINES';
      const showX = {NINES: percentile, TIME: day}[chart.x.scale] ?? figure;
      const names = [...new Set(chart.lines.map(line => line.name))];
      const legendRows = Math.ceil(names.length / Math.max(1, Math.floor(width / (7 * Math.max(...names.map(n => n.length)) + 44))));
      const wraps = legendRows <= 5;
      const top = 34 + 22 * (wraps ? legendRows : 1);
      const ends = chart.x.scale === 'LOG' ? {min: 'dataMin', max: 'dataMax'} : {};
      return {
        height: top + 270, useUTC: true,
        grid: {left: 4, right: 22, top, bottom: 26, containLabel: true},
        legend: legend(look, {type: wraps ? 'plain' : 'scroll', data: names, itemWidth: 26, itemHeight: 8, itemStyle: {opacity: 0}}),
        tooltip: tooltip(look, ({seriesName, data: {point}}) =>
          [seriesName, `${chart.x.name}: ${showX(point.x)}`, `${whole(point.y)}${interval(point)} ${chart.y.name}`, point.note]),
        xAxis: axis(look, chart.x.name, {
          type: types[chart.x.scale], ...ends, minInterval: nines ? 1 : undefined,
          axisLabel: {formatter: chart.x.scale === 'TIME' ? undefined : showX},
        }),
        yAxis: axis(look, chart.y.name, {
          type: types[chart.y.scale], nameLocation: 'end', nameGap: 12, nameTextStyle: {color: look.quiet, align: 'left'},
        }),
        series: chart.lines.flatMap(({name, colour, dash, points}) => [
          {
            type: 'line', name, color: look.series(colour), symbol: 'circle', symbolSize: nines ? 3 : 6,
            lineStyle: {width: 1.8, type: DASHES[dash % DASHES.length]},
            data: points.map(point => ({
              value: [point.x, point.y], point,
              itemStyle: {color: point.hollow ? look.page : look.series(colour), borderColor: look.series(colour), borderWidth: 1.3},
            })),
          },
          whiskers(points.filter(p => p.low !== null).map(p => [p.x, p.low, p.x, p.high]), look.series(colour), {name, z: 1}),
        ]),
      };
    },
  };

  function draw(element) {
    const chart = JSON.parse(element.dataset.chart);
    const width = element.clientWidth;
    const {height, ...option} = kinds[chart.kind](chart, theme(), width);
    element.style.height = height + 'px';
    echarts.dispose(element);
    echarts.init(element, null, {renderer: 'svg', width, height})
      .setOption({animation: false, textStyle: {fontFamily: 'sans-serif'}, ...option});
    element.querySelector('svg').setAttribute('viewBox', `0 0 ${width} ${height}`);
    element.dataset.width = width;
  }

  const charts = [...document.querySelectorAll('.chart')];
  const shown = element => element.clientWidth > 0 && !element.closest('details:not([open])');
  const near = new IntersectionObserver(entries => {
    for (const {target, isIntersecting} of entries) {
      if (isIntersecting && shown(target) && Number(target.dataset.width) !== target.clientWidth) {
        draw(target);
      }
    }
  }, {rootMargin: '4000px'});

  // Observing afresh reports every chart that is near, so each is drawn if its width has changed.
  function refresh() {
    near.disconnect();
    charts.forEach(element => near.observe(element));
  }

  function repaint() {
    charts.forEach(element => delete element.dataset.width);
    refresh();
  }

  refresh();
  addEventListener('resize', refresh);
  addEventListener('toggle', refresh, true);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', repaint);

  // Paper cannot unfold, and is white whatever the screen is.
  addEventListener('beforeprint', () => {
    const folded = [...document.querySelectorAll('details:not([open])')];
    folded.forEach(details => details.open = true);
    document.documentElement.classList.add('paper');
    charts.forEach(draw);
    addEventListener('afterprint', () => {
      folded.forEach(details => details.open = false);
      document.documentElement.classList.remove('paper');
      repaint();
    }, {once: true});
  });
})();
