import type { LucideIcon } from '@lucide/svelte';
import ChartLine from '@lucide/svelte/icons/chart-line';
import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import Library from '@lucide/svelte/icons/library';
import Microscope from '@lucide/svelte/icons/microscope';
import Play from '@lucide/svelte/icons/play';
import Puzzle from '@lucide/svelte/icons/puzzle';
import Trophy from '@lucide/svelte/icons/trophy';
import UserRound from '@lucide/svelte/icons/user-round';
import type { Component } from 'svelte';
import { t } from '../messages/app.ts';
import PlayScreen from '../play/PlayScreen.svelte';

export interface Screen {
  /** Its address is `#/id`. */
  id: string;
  title: () => string;
  icon: LucideIcon;
  /**
   * `tab`: the main navigation, five at most. `tool`: at the end of the header, even on a phone.
   * `menu`: in the header on a wide screen, else in the menu. `none`: reached by links alone.
   */
  place: 'tab' | 'tool' | 'menu' | 'none';
  /** An `import()` here keeps the screen and its messages out of the first visit. */
  load: () => Promise<{ default: Component }>;
}

/** Every screen, in the order of the navigation. */
export const SCREENS: readonly Screen[] = [
  {
    id: 'play',
    title: () => t.screens.play,
    icon: Play,
    place: 'tab',
    load: () => Promise.resolve({ default: PlayScreen }),
  },
  {
    id: 'learn',
    title: () => t.screens.learn,
    icon: GraduationCap,
    place: 'tab',
    load: () => import('../lessons/LearnScreen.svelte'),
  },
  {
    id: 'puzzles',
    title: () => t.screens.puzzles,
    icon: Puzzle,
    place: 'tab',
    load: () => import('../puzzles/PuzzlesScreen.svelte'),
  },
  {
    id: 'games',
    title: () => t.screens.games,
    icon: Library,
    place: 'tab',
    load: () => import('../library/GamesScreen.svelte'),
  },
  {
    id: 'analysis',
    title: () => t.screens.analysis,
    icon: Microscope,
    place: 'menu',
    load: () => import('../analysis/AnalysisScreen.svelte'),
  },
  {
    id: 'review',
    title: () => t.screens.review,
    icon: ChartLine,
    place: 'none',
    load: () => import('../review/ReviewScreen.svelte'),
  },
  {
    id: 'ranks',
    title: () => t.screens.ranks,
    icon: Trophy,
    place: 'tab',
    load: () => import('../ranks/RanksScreen.svelte'),
  },
  {
    id: 'player',
    title: () => t.screens.player,
    icon: UserRound,
    place: 'none',
    load: () => import('../ranks/ProfileScreen.svelte'),
  },
  {
    id: 'account',
    title: () => t.screens.account,
    icon: UserRound,
    place: 'menu',
    load: () => import('../account/AccountScreen.svelte'),
  },
  {
    id: 'help',
    title: () => t.screens.help,
    icon: CircleQuestionMark,
    place: 'tool',
    load: () => import('../help/HelpScreen.svelte'),
  },
];

export const screensAt = (...places: Screen['place'][]) =>
  SCREENS.filter(({ place }) => places.includes(place));
