import type { LucideIcon } from '@lucide/svelte';
import ChartLine from '@lucide/svelte/icons/chart-line';
import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
import Globe from '@lucide/svelte/icons/globe';
import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import Library from '@lucide/svelte/icons/library';
import Microscope from '@lucide/svelte/icons/microscope';
import Play from '@lucide/svelte/icons/play';
import Puzzle from '@lucide/svelte/icons/puzzle';
import Trophy from '@lucide/svelte/icons/trophy';
import UserRound from '@lucide/svelte/icons/user-round';
import type { Component } from 'svelte';
import PlayScreen from '../features/play/PlayScreen.svelte';
import { identity } from '../services/identity/identity.svelte.ts';
import { loadAllMessages, t } from '../shared/i18n/messages.svelte.ts';
import type { ScreenProps } from '../shared/router/router.svelte.ts';
import { loadRecords } from '../shared/wasm/load.ts';

export interface Screen {
  /** Its address is `#/id`. */
  id: string;
  title: () => string;
  icon: LucideIcon;
  /**
   * `tab`: the main navigation, of which a phone's bar has the first five. `tool`: at the end of the header, even on a phone.
   * `menu`: in the header on a wide screen, else in the menu. `none`: reached by links alone.
   */
  place: 'tab' | 'tool' | 'menu' | 'none';
  needsServer?: boolean;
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
    icon: Play,
    place: 'tab',
    load: () => Promise.resolve({ default: PlayScreen }),
  },
  {
    id: 'online',
    title: () => t.app.screens.online,
    icon: Globe,
    place: 'tab',
    needsServer: true,
    load: lazy(() => import('../features/online/OnlineScreen.svelte')),
  },
  {
    id: 'tournaments',
    title: () => t.app.screens.tournaments,
    icon: Trophy,
    place: 'none',
    load: lazy(() => import('../features/tournaments/TournamentsScreen.svelte')),
  },
  {
    id: 'learn',
    title: () => t.app.screens.learn,
    icon: GraduationCap,
    place: 'tab',
    personal: true,
    load: lazy(() => import('../features/learn/LearnScreen.svelte')),
  },
  {
    id: 'puzzles',
    title: () => t.app.screens.puzzles,
    icon: Puzzle,
    place: 'tab',
    personal: true,
    load: lazy(() => import('../features/puzzles/PuzzlesScreen.svelte')),
  },
  {
    id: 'games',
    title: () => t.app.screens.games,
    icon: Library,
    place: 'tab',
    personal: true,
    load: lazy(() => import('../features/library/GamesScreen.svelte'), loadRecords),
  },
  {
    id: 'analysis',
    title: () => t.app.screens.analysis,
    icon: Microscope,
    place: 'menu',
    personal: true,
    load: lazy(() => import('../features/analysis/AnalysisScreen.svelte'), loadRecords),
  },
  {
    id: 'review',
    title: () => t.app.screens.review,
    icon: ChartLine,
    place: 'none',
    personal: true,
    load: lazy(() => import('../features/review/ReviewScreen.svelte')),
  },
  {
    id: 'ranks',
    title: () => t.app.screens.ranks,
    icon: Trophy,
    place: 'tab',
    load: lazy(() => import('../features/ranks/RanksScreen.svelte')),
  },
  {
    id: 'player',
    title: () => t.app.screens.player,
    icon: UserRound,
    place: 'none',
    load: lazy(() => import('../features/ranks/ProfileScreen.svelte')),
  },
  {
    id: 'account',
    title: () => t.app.screens.account,
    icon: UserRound,
    place: 'menu',
    load: lazy(() => import('../features/account/AccountScreen.svelte')),
  },
  {
    id: 'help',
    title: () => t.app.screens.help,
    icon: CircleQuestionMark,
    place: 'tool',
    load: lazy(() => import('../features/help/HelpScreen.svelte')),
  },
];

export const screensAt = (...places: Screen['place'][]) =>
  SCREENS.filter(
    ({ place, needsServer }) => places.includes(place) && (!needsServer || identity.hasServer),
  );
