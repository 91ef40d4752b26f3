// A position as a PNG file, in the colours of the theme. The board's own elements cannot be saved.

import {
  coordinatesOf,
  frameAround,
  GEOMETRIES,
  linesPath,
  SIZE,
  spotOf,
  type Vector,
} from '../../board/geometry.ts';
import { sideName } from '../../services/narration/sides.ts';
import { t } from '../../shared/i18n/messages.svelte.ts';
import { SIDES, type Position, type Side } from '../../shared/wasm/rules.ts';

const SCALE = 2;
const CAPTION = 70;
const MAN = 34;

type Pen = CanvasRenderingContext2D;

export function drawPicture(
  position: Position,
  caption: string,
  canvas = document.createElement('canvas'),
): Promise<Blob> {
  [canvas.width, canvas.height] = [SIZE * SCALE, (SIZE + CAPTION) * SCALE];
  const pen = canvas.getContext('2d');
  if (!pen) return Promise.reject(new Error('no canvas'));
  pen.scale(SCALE, SCALE);
  pen.direction = document.dir === 'rtl' ? 'rtl' : 'ltr';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  drawBoard(pen, position);
  drawCaption(pen, position, caption);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('no picture')))),
  );
}

/** A token's colour. Only an element can resolve `light-dark()`. */
function colour(token: string): string {
  const probe = document.body.appendChild(document.createElement('i'));
  probe.style.color = `var(--${token})`;
  probe.style.forcedColorAdjust = 'none';
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

const font = (weight: number, size: number) =>
  `${weight} ${size}px ${getComputedStyle(document.body).fontFamily}`;

function disc(pen: Pen, { x, y }: Vector, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function glow(pen: Pen, { x, y }: Vector, radius: number, tokens: string[]): CanvasGradient {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  tokens.forEach((token, at) => gradient.addColorStop(at / (tokens.length - 1), colour(token)));
  return gradient;
}

function drawBoard(pen: Pen, position: Position): void {
  pen.fillStyle = glow(pen, { x: SIZE / 2, y: SIZE / 3 }, SIZE * 0.75, [
    'board-light',
    'board-dark',
  ]);
  pen.fillRect(0, 0, SIZE, SIZE);
  // A smaller board fills the picture too.
  const geometry = GEOMETRIES[position.board];
  const frame = frameAround(geometry.points);
  pen.save();
  pen.scale(SIZE / frame.width, SIZE / frame.height);
  pen.translate(-frame.x, -frame.y);
  pen.fillStyle = pen.strokeStyle = colour('board-line');
  pen.lineWidth = 5;
  pen.stroke(new Path2D(linesPath(geometry)));
  for (const point of geometry.points) disc(pen, spotOf(point), 10);
  pen.fillStyle = colour('board-text');
  pen.font = font(500, (17 * frame.width) / SIZE);
  for (const { text, x, y } of coordinatesOf(geometry)) pen.fillText(text, x, y);
  for (const side of SIDES) {
    for (const point of position[side].men) drawMan(pen, side, spotOf(point), MAN);
  }
  pen.restore();
}

function drawMan(pen: Pen, side: Side, spot: Vector, radius: number): void {
  const shades = ['light', 'body', 'dark'].map((shade) => `${side}-${shade}`);
  const lit = { x: spot.x - radius * 0.3, y: spot.y - radius * 0.5 };
  pen.fillStyle = '#0005';
  disc(pen, { x: spot.x, y: spot.y + radius / 8 }, radius * 1.02);
  pen.fillStyle = glow(pen, lit, radius * 1.9, shades);
  disc(pen, spot, radius);
  // As on the screen, White has a ring and Black a dot.
  pen.fillStyle = glow(pen, lit, radius * 1.4, shades.toReversed());
  disc(pen, spot, radius * (side === 'white' ? 0.62 : 0.3));
  pen.fillStyle = glow(pen, lit, radius * 1.9, shades);
  if (side === 'white') disc(pen, spot, radius * 0.46);
}

function drawCaption(pen: Pen, position: Position, caption: string): void {
  const y = SIZE + CAPTION / 2;
  pen.fillStyle = colour('card');
  pen.fillRect(0, SIZE, SIZE, CAPTION);
  drawMan(pen, 'white', { x: 34, y }, 15);
  drawMan(pen, 'black', { x: SIZE - 34, y }, 15);
  pen.fillStyle = colour('ink');
  pen.font = font(650, 22);
  pen.fillText(caption, SIZE / 2, y, SIZE * 0.55);
  pen.font = font(500, 18);
  const hand = (side: Side) =>
    position[side].hand > 0 ? t.play.hand({ men: position[side].hand }) : sideName(side);
  pen.textAlign = 'left';
  pen.fillText(hand('white'), 60, y);
  pen.textAlign = 'right';
  pen.fillText(hand('black'), SIZE - 60, y);
}
