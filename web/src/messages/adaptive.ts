import { catalogue } from './catalogue.ts';

export const t = catalogue(
  {
    strength: (step: number) => `Strength ${step}`,
    moved: (from: number, to: number) => `Strength ${from} → ${to}`,
    below: (level: string) => `below ${level}`,
    like: (level: string) => `like ${level}`,
    between: (lower: string, higher: string) => `${lower} to ${higher}`,
    damaged: 'What Adaptive knew of your play was damaged, so it starts afresh.',
    laterRelease:
      'What Adaptive knows of your play belongs to a newer version of Merels. Until you update, it starts afresh on each visit.',
  },
  {
    strength: (step) => `Stärke ${step}`,
    moved: (from, to) => `Stärke ${from} → ${to}`,
    below: (level) => `unter ${level}`,
    like: (level) => `wie ${level}`,
    between: (lower, higher) => `${lower} bis ${higher}`,
    damaged: 'Was Adaptiv über dein Spiel wusste, war beschädigt. Es fängt neu an.',
    laterRelease:
      'Was Adaptiv über dein Spiel weiß, gehört zu einer neueren Version von Merels. Bis zum Update fängt es bei jedem Besuch neu an.',
  },
);
