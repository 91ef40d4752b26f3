import type { Damage } from '../storage/checks.ts';
import { catalogue } from './catalogue.ts';

export const t = catalogue(
  {
    problems: {
      refused: 'This browser refuses storage. You can play on, but games and points are not saved.',
      full: 'Storage is full. You can play on, but games and points are not saved until there is room.',
      'later-release':
        'Your saved games belong to a newer version of Merels. You can play on, but nothing is saved until you update.',
    },
    slow: 'Storage is not answering. Once it does, your unfinished games will be under New.',
    notSaved: 'Not being saved',
    damaged: (cause: string) => `A saved game cannot be opened: ${cause}.`,
    othersSafe: 'Your other games are safe.',
    laterRelease: 'it comes from a newer version of Merels',
    badField: (field: string) => `its “${field}” entry is damaged`,
    badStart: 'its first position is not valid',
    badMove: (number: number, move: string) => `move ${number}, “${move}”, is not legal`,
  },
  {
    problems: {
      refused:
        'Dieser Browser erlaubt kein Speichern. Du kannst weiterspielen, aber Partien und Punkte werden nicht gesichert.',
      full: 'Der Speicher ist voll. Du kannst weiterspielen, aber Partien und Punkte werden erst gesichert, wenn wieder Platz ist.',
      'later-release':
        'Deine Partien gehören zu einer neueren Version von Merels. Du kannst weiterspielen, aber bis zum Update wird nichts gesichert.',
    },
    slow: 'Der Speicher antwortet nicht. Sobald er es tut, stehen deine offenen Partien unter „Neu“.',
    notSaved: 'Wird nicht gespeichert',
    damaged: (cause) => `Eine gespeicherte Partie lässt sich nicht öffnen: ${cause}.`,
    othersSafe: 'Deine anderen Partien sind nicht betroffen.',
    laterRelease: 'Sie stammt aus einer neueren Version von Merels',
    badField: (field) => `Ihr Eintrag „${field}“ ist beschädigt`,
    badStart: 'Ihre Anfangsstellung ist ungültig',
    badMove: (number, move) => `Zug ${number}, „${move}“, ist nicht erlaubt`,
  },
);

export function describeDamage(damage: Damage): string {
  switch (damage.kind) {
    case 'later-release':
      return t.damaged(t.laterRelease);
    case 'field':
      return t.damaged(t.badField(damage.field));
    case 'start':
      return t.damaged(t.badStart);
    case 'move':
      return t.damaged(t.badMove(damage.number, damage.text.slice(0, 20)));
  }
}
