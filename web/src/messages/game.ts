import { settings } from '../settings/settings.svelte.ts';
import type { Opponent } from '../storage/game-record.ts';
import type { Refusal, Side } from '../wasm/rules.ts';
import { catalogue } from './catalogue.ts';

/** The words of the game itself, for every screen. */
export const t = catalogue(
  {
    sides: {
      'blue-amber': { white: 'Blue', black: 'Amber' },
      'white-black': { white: 'White', black: 'Black' },
    },
    opponents: {
      easy: 'Easy',
      normal: 'Normal',
      expert: 'Expert',
      master: 'Master',
      adaptive: 'Adaptive',
      friend: 'Two players',
    } satisfies Record<Opponent, string>,
    phases: { placing: 'Placing', moving: 'Moving', flying: 'Flying' },
    mill: 'Mill!',
    place: 'Place a man on any empty point.',
    slide: 'Pick a man to slide along a line.',
    slideFrom: (point: string) => `Slide the man on ${point} to a glowing point.`,
    fly: 'With only three men you can fly: pick one and move it to any empty point.',
    flyFrom: (point: string) => `Fly the man on ${point} to any empty point.`,
    take: (side: string) => `Take a ringed ${side.toLowerCase()} man.`,
    refusals: {
      'game-over': 'The game is over.',
      'must-place': 'Men move only once all are placed. Choose an empty point.',
      'hand-empty': 'All your men are placed. First pick the one to move.',
      'not-your-man': 'That is not your man. Pick one of your own.',
      blocked: 'That man is blocked: no point next to it is empty.',
      occupied: 'That point is occupied. Choose an empty one.',
      'not-neighbour':
        'That point is not a neighbour. A man slides along a line to the next point.',
      'not-enemy': 'Take one of your opponent’s men: they have a red ring.',
      protected: 'That man is protected by its mill. Take one with a red ring.',
      illegal: 'The rules do not allow that move.',
    } satisfies Record<Refusal, string>,
    places: (side: string, to: string) => `${side} places on ${to}.`,
    slides: (side: string, from: string, to: string) => `${side} slides from ${from} to ${to}.`,
    flies: (side: string, from: string, to: string) => `${side} flies from ${from} to ${to}.`,
    takes: (side: string, point: string) => `${side} takes the man on ${point}.`,
    wins: (side: string) => `${side} wins`,
    draw: 'Draw',
    losses: {
      'two-men': (side: string) => `${side} has only two men left.`,
      blockade: (side: string) => `${side} is blocked and has no legal move.`,
      resignation: (side: string) => `${side} resigned.`,
    },
    quietDraw: (moves: number) => `${moves} moves in a row with no man placed or taken.`,
    agreed: 'The players agreed to a draw.',
  },
  {
    sides: {
      'blue-amber': { white: 'Blau', black: 'Orange' },
      'white-black': { white: 'Weiß', black: 'Schwarz' },
    },
    opponents: {
      easy: 'Leicht',
      normal: 'Normal',
      expert: 'Experte',
      master: 'Meister',
      adaptive: 'Adaptiv',
      friend: 'Zu zweit',
    },
    phases: { placing: 'Setzen', moving: 'Ziehen', flying: 'Springen' },
    mill: 'Mühle!',
    place: 'Setze einen Stein auf einen freien Punkt.',
    slide: 'Wähle den Stein, den du ziehen willst.',
    slideFrom: (point) => `Ziehe den Stein von ${point} auf einen leuchtenden Punkt.`,
    fly: 'Mit nur drei Steinen darfst du springen: auf jeden freien Punkt. Wähle einen Stein.',
    flyFrom: (point) => `Springe von ${point} auf einen beliebigen freien Punkt.`,
    take: (side) => `Schlage einen rot umringten Stein von ${side}.`,
    refusals: {
      'game-over': 'Die Partie ist zu Ende.',
      'must-place': 'Gezogen wird erst, wenn alle Steine gesetzt sind. Wähle einen freien Punkt.',
      'hand-empty': 'Alle deine Steine sind gesetzt. Wähle zuerst den, der ziehen soll.',
      'not-your-man': 'Das ist nicht dein Stein. Wähle einen eigenen.',
      blocked: 'Dieser Stein ist blockiert: Kein Nachbarpunkt ist frei.',
      occupied: 'Dieser Punkt ist besetzt. Wähle einen freien.',
      'not-neighbour':
        'Das ist kein Nachbarpunkt. Ein Stein zieht auf einer Linie zum nächsten Punkt.',
      'not-enemy': 'Schlage einen gegnerischen Stein: Sie sind rot umringt.',
      protected: 'Dieser Stein ist durch seine Mühle geschützt. Schlage einen rot umringten.',
      illegal: 'Diesen Zug erlauben die Regeln nicht.',
    },
    places: (side, to) => `${side} setzt auf ${to}.`,
    slides: (side, from, to) => `${side} zieht von ${from} nach ${to}.`,
    flies: (side, from, to) => `${side} springt von ${from} nach ${to}.`,
    takes: (side, point) => `${side} schlägt den Stein auf ${point}.`,
    wins: (side) => `${side} gewinnt`,
    draw: 'Remis',
    losses: {
      'two-men': (side) => `${side} hat nur noch zwei Steine.`,
      blockade: (side) => `${side} ist blockiert und kann nicht ziehen.`,
      resignation: (side) => `${side} hat aufgegeben.`,
    },
    quietDraw: (moves) => `${moves} Züge in Folge wurde kein Stein gesetzt oder geschlagen.`,
    agreed: 'Beide haben sich auf Remis geeinigt.',
  },
);

/** What a side is called in the chosen theme. */
export const sideName = (side: Side): string => t.sides[settings.pieces][side];
