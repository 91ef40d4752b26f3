import { expect, test } from 'vitest';
import { chartOf, ratingChartOf } from './chart.ts';

const NOW = Date.parse('2026-03-11T23:59:00Z');

test('the total rises on each day with a win, and runs on to today', () => {
  const history = [
    { date: '2026-03-02', points: 40 },
    { date: '2026-03-06', points: 140 },
  ];
  expect(chartOf(history, NOW)).toEqual({
    from: '2026-03-01',
    to: '2026-03-11',
    top: 160,
    line: 'M0 100H0L10 75H40L50 12.5H100',
    end: 12.5,
  });
});

test('one win spans a week, even when the device’s clock is behind', () => {
  const chart = chartOf([{ date: '2026-03-12', points: 10 }], NOW);
  expect(chart).toMatchObject({ from: '2026-03-05', to: '2026-03-12', top: 10, end: 0 });
});

test('a rating is drawn between the hundreds around it, and runs on to today', () => {
  const history = [
    { date: '2026-03-01', rating: 1650 },
    { date: '2026-03-06', rating: 1500 },
  ];
  expect(ratingChartOf(history, NOW)).toMatchObject({
    bottom: 1400,
    top: 1700,
    line: 'M0 16.67L50 66.67H100',
  });
});
