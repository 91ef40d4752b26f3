import { MediaQuery } from 'svelte/reactivity';

/** `short` and `tall` are upright; `sideways` is a phone on its side, and `wide` anything larger. */
export type Shape = 'short' | 'tall' | 'sideways' | 'wide';

const landscape = new MediaQuery('(orientation: landscape)');
// In `em`, so that with large text a screen counts as smaller.
const roomy = new MediaQuery('(min-height: 32.55em)');
const tall = new MediaQuery('(min-height: 48.75em)');

export function screenShape(): Shape {
  if (landscape.current) return roomy.current ? 'wide' : 'sideways';
  return tall.current ? 'tall' : 'short';
}
