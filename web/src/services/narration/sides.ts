import { t } from '../../shared/i18n/messages.svelte.ts';
import type { Colour } from '../../shared/i18n/types.ts';
import { SIDES, type Side } from '../../shared/wasm/rules.ts';
import { settings } from '../settings/settings.svelte.ts';

const COLOURS = {
  'blue-amber': { white: 'blue', black: 'amber' },
  'white-black': { white: 'white', black: 'black' },
} as const;

/** What messages are told of a side. Each names the colour itself, in whatever form it needs. */
export const colourOf = (side: Side) => COLOURS[settings.pieces][side] as Colour;

/** A side's name on its own, as a label. */
export const sideName = (side: Side): string => t.game.side({ colour: colourOf(side) });

/** The two sides, for a control that chooses one. */
export const sideOptions = () => SIDES.map((value) => ({ value, label: sideName(value) }));
