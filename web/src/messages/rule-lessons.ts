import type { LessonWords } from '../lessons/course.ts';
import { catalogue } from './catalogue.ts';

/** The lessons that teach the rules, by their ids in `lessons/lessons.json`. */
export const t = catalogue<Record<string, LessonWords>>(
  {
    placing: {
      title: 'Placing',
      summary: 'Put your nine men on the board.',
      steps: {
        'first-man': [
          'Place your first man',
          'Each side starts with nine men in hand. You take turns putting one on any empty point. Choose one now.',
          'Men stand on the 24 points where lines meet. Your aim is three of yours in a line.',
        ],
        'two-in-line': [
          'Put a second man in line',
          'Every point lies on two lines of three points. Place a man on one of the lines that run through your man on d6.',
          'Two in a line, and the third point empty: that is a threat. Your opponent should block it.',
        ],
        'last-man': [
          'Place your last man',
          'No man may move while you still have one in hand. Eight of yours are down: place the ninth.',
          'Once both hands are empty, the men begin to slide. But first: what is three in a line good for?',
        ],
      },
    },
    mills: {
      title: 'Mills',
      summary: 'Three in a line takes a man.',
      steps: {
        'first-mill': [
          'Close a mill',
          'Three of your men on one line are a mill. Complete the marked line, then take one of your opponent’s men.',
          'Each mill that you close takes one man, and that man never comes back.',
        ],
        'no-diagonals': [
          'Find the real mill',
          'Only the drawn lines count. The short lines that join the squares do; diagonals do not.',
          'There are 16 lines in all: twelve sides of squares, and the four that join them.',
        ],
        protected: [
          'Close a mill and take a man',
          'Men that stand in a mill are protected. Which of your opponent’s men can you take?',
          'While your opponent has a man outside a mill, you must take such a man.',
        ],
        'all-protected': [
          'Break up the enemy mill',
          'There is one exception. When all your opponent’s men stand in mills, you may take any of them.',
          'So a mill is no shelter when it is all that a side has.',
        ],
      },
    },
    sliding: {
      title: 'Sliding',
      summary: 'Move along the lines, one step at a time.',
      steps: {
        'first-slide': [
          'Slide a man',
          'With no men left in hand, you move one along a line to the next point, if it is empty. Pick a man, then a glowing point.',
          'One step a turn, and never over another man. You can also drag a man to its point.',
        ],
        'slide-to-mill': [
          'Slide into a mill',
          'Sliding closes mills just as placing does. Find two of your men in a line, and a third next to the gap.',
          'A mill takes a man at any stage of the game.',
        ],
        reopen: [
          'Open your mill, then close it',
          'The same mill counts again each time you close it. Open it where no enemy man can step into the gap.',
          'Open, close, take: one well-guarded mill can win a whole game.',
        ],
      },
    },
    flying: {
      title: 'Flying',
      summary: 'Three men go anywhere. Two men lose.',
      steps: {
        'first-flight': [
          'Fly into a mill',
          'A side that is down to three men may fly: any of its men can move to any empty point. Complete the marked line.',
          'That is no cheating: flying gives the weaker side a last chance.',
        ],
        'fly-to-block': [
          'Fly to the rescue',
          'Your opponent is about to close a mill, and you cannot spare a man. Fly into the gap.',
          'With three men, stop every threat: one more man lost is the game lost.',
        ],
        'two-men': [
          'Win the game',
          'Now your opponent is the one with three men. Take one of them.',
          'Two men can never make a mill, so a side with two men has lost.',
        ],
      },
    },
    endings: {
      title: 'Blockade and draw',
      summary: 'The two other ways that a game ends.',
      steps: {
        blockade: [
          'Leave your opponent no move',
          'A side that cannot move loses, however many men it has. The marked men have one way out. Shut it.',
          'That is a blockade: a win without taking a man.',
        ],
        'last-exit': [
          'Win by blockade in two moves',
          'Nobody may pass. Your opponent must use the last exit, so get ready for the man that comes through it.',
          'Having to move can be a curse. Only a side that flies can never be blockaded.',
        ],
        'hold-out': [
          'Hold out for the draw',
          'After 40 moves in a row with no man placed or taken, the game is drawn. Three are left: do not lose a man.',
          'Now you know all the rules. Play a game, or go on and learn to play well.',
        ],
      },
    },
  },
  {
    placing: {
      title: 'Setzen',
      summary: 'Bringe deine neun Steine aufs Brett.',
      steps: {
        'first-man': [
          'Setze deinen ersten Stein',
          'Jede Seite hat neun Steine in der Hand. Ihr setzt abwechselnd einen auf einen freien Punkt. Wähle einen.',
          'Steine stehen auf den 24 Punkten, an denen sich Linien treffen. Dein Ziel sind drei eigene auf einer Linie.',
        ],
        'two-in-line': [
          'Setze einen zweiten in die Reihe',
          'Jeder Punkt liegt auf zwei Linien aus je drei Punkten. Setze auf eine der Linien deines Steins auf d6.',
          'Zwei auf einer Linie, der dritte Punkt frei: Das ist eine Drohung. Dein Gegner sollte sie blockieren.',
        ],
        'last-man': [
          'Setze deinen letzten Stein',
          'Solange du Steine in der Hand hast, darf keiner ziehen. Acht stehen schon: Setze den neunten.',
          'Sind alle Steine gesetzt, wird gezogen. Aber zuerst: Wozu sind drei in einer Reihe gut?',
        ],
      },
    },
    mills: {
      title: 'Mühlen',
      summary: 'Drei in einer Reihe schlagen einen Stein.',
      steps: {
        'first-mill': [
          'Schließe eine Mühle',
          'Drei eigene Steine auf einer Linie sind eine Mühle. Fülle die markierte Linie und schlage dann einen Stein.',
          'Jede Mühle, die du schließt, schlägt einen Stein, und der kommt nicht zurück.',
        ],
        'no-diagonals': [
          'Finde die echte Mühle',
          'Nur gezeichnete Linien zählen. Die kurzen Verbindungen zwischen den Quadraten gehören dazu, Diagonalen nicht.',
          'Es gibt 16 Linien: zwölf Seiten der Quadrate und die vier Verbindungen.',
        ],
        protected: [
          'Schließe eine Mühle und schlage',
          'Steine, die in einer Mühle stehen, sind geschützt. Welchen Stein deines Gegners darfst du schlagen?',
          'Solange dein Gegner Steine außerhalb von Mühlen hat, musst du einen davon schlagen.',
        ],
        'all-protected': [
          'Brich die gegnerische Mühle auf',
          'Eine Ausnahme gibt es: Stehen alle gegnerischen Steine in Mühlen, darfst du jeden davon schlagen.',
          'Eine Mühle schützt also nicht, wenn kein anderer Stein mehr da ist.',
        ],
      },
    },
    sliding: {
      title: 'Ziehen',
      summary: 'Auf den Linien, Schritt für Schritt.',
      steps: {
        'first-slide': [
          'Ziehe einen Stein',
          'Ist die Hand leer, zieht ein Stein auf einer Linie zum nächsten freien Punkt. Wähle einen Stein, dann sein Ziel.',
          'Ein Schritt pro Zug, und nie über einen anderen Stein. Du kannst Steine auch ans Ziel schieben.',
        ],
        'slide-to-mill': [
          'Ziehe eine Mühle zu',
          'Auch beim Ziehen entstehen Mühlen. Suche zwei eigene Steine auf einer Linie und einen dritten an der Lücke.',
          'Eine Mühle schlägt in jeder Phase der Partie einen Stein.',
        ],
        reopen: [
          'Öffne und schließe deine Mühle',
          'Dieselbe Mühle zählt bei jedem Schließen neu. Öffne sie so, dass kein gegnerischer Stein in die Lücke kann.',
          'Auf, zu, schlagen: Eine gut gesicherte Mühle kann die ganze Partie gewinnen.',
        ],
      },
    },
    flying: {
      title: 'Springen',
      summary: 'Drei Steine dürfen überallhin, zwei verlieren.',
      steps: {
        'first-flight': [
          'Springe in die Mühle',
          'Wer nur noch drei Steine hat, darf springen: mit jedem Stein auf jeden freien Punkt. Fülle die markierte Linie.',
          'Das ist kein Schummeln: Springen gibt der schwächeren Seite eine letzte Chance.',
        ],
        'fly-to-block': [
          'Rette dich mit einem Sprung',
          'Dein Gegner droht, eine Mühle zu schließen, und du kannst keinen Stein entbehren. Springe in die Lücke.',
          'Mit drei Steinen musst du jede Drohung abwehren: Der nächste Verlust kostet die Partie.',
        ],
        'two-men': [
          'Gewinne die Partie',
          'Jetzt hat dein Gegner nur noch drei Steine. Schlage einen davon.',
          'Mit zwei Steinen gibt es keine Mühle mehr. Wer nur noch zwei hat, hat verloren.',
        ],
      },
    },
    endings: {
      title: 'Blockade und Remis',
      summary: 'Wie eine Partie sonst noch endet.',
      steps: {
        blockade: [
          'Lass deinem Gegner keinen Zug',
          'Wer nicht ziehen kann, verliert, egal mit wie vielen Steinen. Den markierten bleibt ein Ausweg. Versperre ihn.',
          'Das ist eine Blockade: ein Sieg, ohne einen Stein zu schlagen.',
        ],
        'last-exit': [
          'Blockiere in zwei Zügen',
          'Aussetzen gibt es nicht. Dein Gegner muss den letzten Ausweg nehmen. Erwarte den Stein, der dort herauskommt.',
          'Das ist Zugzwang. Nur wer springen darf, lässt sich nie einsperren.',
        ],
        'hold-out': [
          'Halte bis zum Remis durch',
          'Nach 40 Zügen in Folge ohne Setzen oder Schlagen ist die Partie remis. Drei fehlen noch: Verliere keinen Stein.',
          'Jetzt kennst du alle Regeln. Spiele eine Partie oder lerne weiter, wie man gut spielt.',
        ],
      },
    },
  },
);
