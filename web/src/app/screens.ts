import type { LucideIcon } from '@lucide/svelte';

import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';

import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import Library from '@lucide/svelte/icons/library';

import Play from '@lucide/svelte/icons/play';
import Puzzle from '@lucide/svelte/icons/puzzle';

import UserRound from '@lucide/svelte/icons/user-round';
import type { Component } from 'svelte';
import PlayScreen from '../features/play/PlayScreen.svelte';

import { loadAllMessages, t } from '../shared/i18n/messages.svelte.ts';
import type { ScreenProps } from '../shared/router/router.svelte.ts';
import { loadRecords } from '../shared/wasm/load.ts';

export interface Screen {
  /** Its address is `#/id`. */
  id: string;
  title: () => string;
  /** A `section` is in the main navigation, and a `tool` at the end of the header. Links alone lead to the others. */
  link?: { place: 'section' | 'tool'; icon: LucideIcon };
  /** The section that it belongs to. */
  under?: string;
  /** It is fetched ahead where no service worker keeps it. */
  early?: boolean;
  /** It holds what it has read of one person's, and so begins afresh for the next. */
  personal?: boolean;
  load: () => Promise<{ default: Component<ScreenProps> | Component<Record<string, never>> }>;
}

/** Keeps a screen, its messages and whatever else it `needs` out of the first visit. */
function lazy(load: Screen['load'], ...needs: (() => Promise<void>)[]): Screen['load'] {
  return async () => {
    const [screen] = await Promise.all([load(), loadAllMessages(), ...needs.map((need) => need())]);
    return screen;
  };
}

/** Every screen, in the order of the navigation. */
export const SCREENS: readonly Screen[] = [
  {
    id: 'play',
    title: () => t.app.screens.play,
    link: { place: 'section', icon: Play },
    load: () => Promise.resolve({ default: PlayScreen }),
  },
  {
    id: 'new',
    title: () => t.play.newGame,
    under: 'play',
    early: true,
    load: lazy(() => import('../features/new-game/NewGameScreen.svelte')),
  },
  {
    id: 'ladder',
    title: () => t.app.screens.ladder,
    under: 'play',
    early: true,
    personal: true,
    load: lazy(() => import('../features/ladder/LadderScreen.svelte')),
  },
  {
    id: 'online',
    title: () => t.app.screens.online,
    under: 'play',
    load: lazy(() => import('../features/online/OnlineScreen.svelte')),
  },
  {
    id: 'tournaments',
    title: () => t.app.screens.tournaments,
    under: 'play',
    load: lazy(() => import('../features/tournaments/TournamentsScreen.svelte')),
  },
  {
    id: 'learn',
    title: () => t.app.screens.learn,
    link: { place: 'section', icon: GraduationCap },
    personal: true,
    load: lazy(() => import('../features/learn/LearnScreen.svelte')),
  },
  {
    id: 'practice',
    title: () => t.app.screens.practice,
    under: 'learn',
    personal: true,
    load: lazy(() => import('../features/practice/PracticeScreen.svelte')),
  },
  {
    id: 'openings',
    title: () => t.app.screens.openings,
    under: 'learn',
    personal: true,
    load: lazy(() => import('../features/openings/OpeningsScreen.svelte')),
  },
  {
    id: 'endgames',
    title: () => t.app.screens.endgames,
    under: 'learn',
    personal: true,
    load: lazy(() => import('../features/endgames/EndgamesScreen.svelte')),
  },
  {
    id: 'puzzles',
    title: () => t.app.screens.puzzles,
    link: { place: 'section', icon: Puzzle },
    personal: true,
    load: lazy(() => import('../features/puzzles/PuzzlesScreen.svelte')),
  },
  {
    id: 'games',
    title: () => t.app.screens.games,
    link: { place: 'section', icon: Library },
    personal: true,
    load: lazy(() => import('../features/library/GamesScreen.svelte'), loadRecords),
  },
  {
    id: 'analysis',
    title: () => t.app.screens.analysis,
    under: 'games',
    personal: true,
    load: lazy(() => import('../features/analysis/AnalysisScreen.svelte'), loadRecords),
  },
  {
    id: 'review',
    title: () => t.app.screens.review,
    under: 'games',
    personal: true,
    load: lazy(() => import('../features/review/ReviewScreen.svelte')),
  },
  {
    id: 'ranks',
    title: () => t.app.screens.ranks,

    load: lazy(() => import('../features/ranks/RanksScreen.svelte')),
  },
  {
    id: 'player',
    title: () => t.app.screens.player,

    load: lazy(() => import('../features/ranks/ProfileScreen.svelte')),
  },
  {
    id: 'account',
    title: () => t.app.screens.account,
    link: { place: 'section', icon: UserRound },
    load: lazy(() => import('../features/account/AccountScreen.svelte')),
  },
  {
    id: 'help',
    title: () => t.app.screens.help,
    link: { place: 'tool', icon: CircleQuestionMark },
    load: lazy(() => import('../features/help/HelpScreen.svelte')),
  },
];

export const screensAt = (place: 'section' | 'tool'): Screen[] =>
  SCREENS.filter(({ link }) => link?.place === place);
