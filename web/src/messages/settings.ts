import { catalogue } from './catalogue.ts';

export const t = catalogue(
  {
    title: 'Settings',
    pieces: 'Men',
    pieceThemes: { 'blue-amber': 'Blue and Amber', 'white-black': 'White and Black' },
    scheme: 'Appearance',
    schemes: { auto: 'Automatic', light: 'Light', dark: 'Dark' },
    language: 'Language',
    sound: 'Sound',
    coordinates: 'Coordinates',
    on: 'On',
    off: 'Off',
  },
  {
    title: 'Einstellungen',
    pieces: 'Steine',
    pieceThemes: { 'blue-amber': 'Blau und Orange', 'white-black': 'Weiß und Schwarz' },
    scheme: 'Darstellung',
    schemes: { auto: 'Automatisch', light: 'Hell', dark: 'Dunkel' },
    language: 'Sprache',
    sound: 'Ton',
    coordinates: 'Koordinaten',
    on: 'An',
    off: 'Aus',
  },
);
