import { catalogue } from './catalogue.ts';

/** The help's tips, questions and background. Each entry is a title and its text. */
export const t = catalogue(
  {
    tips: [
      [
        'Take the crossings',
        'Only b4, d6, f4 and d2, on the middle square, have four neighbours. Men there are the hardest to shut in.',
      ],
      [
        'Make two threats at once',
        'Your opponent can block only one of them. That is worth more than a quick first mill, which often leaves your men crowded together.',
      ],
      [
        'Block early',
        'Before every move, look for two enemy men on a line whose third point is empty.',
      ],
      [
        'Build a swinging mill',
        'Arrange five men so that one of them, by leaving a mill, closes another. It then takes a man on every turn.',
      ],
      [
        'Count moves as well as men',
        'A man that cannot move does little for you, and a side with no move loses however many men it has.',
      ],
      [
        'Prepare for flying',
        'With three men your opponent can block anywhere. Have two mills ready to close before you take the fourth-last man.',
      ],
    ],
    questions: [
      [
        'Why was that a draw?',
        'For too long, no man was placed or taken. The moves that are left show under the board or beside it, and the last ten are marked as a warning.',
      ],
      [
        'Why can’t I take that man?',
        'It stands in a mill. Such men are safe as long as their side has a man outside every mill. Those that you may take have a red ring.',
      ],
      [
        'The computer jumped across the board. Is it cheating?',
        'No, it is flying. Any side that is down to three men may move to any empty point, and so may you.',
      ],
      [
        'Why did I lose with so many men left?',
        'None of them could move. A side that has no legal move on its turn loses.',
      ],
      [
        'Is the game solved?',
        'Yes. Ralph Gasser showed by computer in the 1990s that it is a draw when neither side makes a mistake. Between people, mistakes are plentiful.',
      ],
      [
        'Does it work offline?',
        'Yes. The computer thinks on your device, and after one visit Merels starts with no connection. Your browser can also install it like an app. At an address that begins with plain http://, you need the connection to open the page, but not to play.',
      ],
      [
        'What if I close the page in the middle of a game?',
        'Every move is saved on this device, so the game will be waiting for you. If you start another, the unfinished one is kept under New.',
      ],
      [
        'Can I play with the keyboard?',
        'Yes. Tab to the board, then use the arrow keys or type a point’s name, such as d2. Enter or Space chooses the point, and Escape puts a man back. Outside the board, the left and right arrows step through the moves.',
      ],
    ],
    historyTitle: 'A short history',
    history:
      'Nine Men’s Morris is one of the oldest board games that people still play. Its boards have been found scratched into Roman roof tiles and cut into the stone benches of medieval cloisters. It is also called Mills, the mill game, or Merels, from an old word for a counter.',
    skillsTitle: 'What it exercises',
    skills: [
      ['Planning ahead', 'Where you place a man decides what it can do twenty moves later.'],
      [
        'Spotting patterns',
        'Open mills and double threats become shapes that you see at a glance.',
      ],
      ['Adapting', 'Each phase rewards something different, and your opponent has plans too.'],
      ['Deciding', 'Block or attack? There is no luck in the game, only choices.'],
    ],
  },
  {
    tips: [
      [
        'Besetze die Kreuzungen',
        'Nur b4, d6, f4 und d2 auf dem mittleren Quadrat haben vier Nachbarn. Steine dort lassen sich am schwersten einsperren.',
      ],
      [
        'Drohe zweimal zugleich',
        'Dein Gegner kann nur eine Drohung abwehren. Das ist mehr wert als eine schnelle erste Mühle, nach der deine Steine oft zu eng stehen.',
      ],
      [
        'Blockiere früh',
        'Suche vor jedem Zug nach zwei gegnerischen Steinen auf einer Linie, deren dritter Punkt frei ist.',
      ],
      [
        'Baue eine Zwickmühle',
        'Stelle fünf Steine so auf, dass einer beim Öffnen der einen Mühle die andere schließt. Dann schlägst du in jedem Zug.',
      ],
      [
        'Zähle Züge, nicht nur Steine',
        'Ein Stein, der nicht ziehen kann, nützt wenig. Wer keinen Zug hat, verliert, egal mit wie vielen Steinen.',
      ],
      [
        'Bereite dich aufs Springen vor',
        'Mit drei Steinen kann dein Gegner überall blockieren. Halte zwei offene Mühlen bereit, bevor du den viertletzten Stein schlägst.',
      ],
    ],
    questions: [
      [
        'Warum war das ein Remis?',
        'Zu lange wurde kein Stein gesetzt oder geschlagen. Die verbleibenden Züge stehen unter oder neben dem Brett, die letzten zehn als Warnung.',
      ],
      [
        'Warum darf ich diesen Stein nicht schlagen?',
        'Er steht in einer Mühle. Solche Steine sind geschützt, solange ihre Seite noch einen Stein außerhalb aller Mühlen hat. Was du schlagen darfst, ist rot umringt.',
      ],
      [
        'Der Computer ist quer übers Brett gesprungen. Schummelt er?',
        'Nein. Wer nur noch drei Steine hat, darf auf jeden freien Punkt springen. Das gilt auch für dich.',
      ],
      [
        'Warum habe ich mit so vielen Steinen verloren?',
        'Keiner von ihnen konnte ziehen. Wer am Zug ist und keinen erlaubten Zug hat, verliert.',
      ],
      [
        'Ist das Spiel gelöst?',
        'Ja. Ralph Gasser hat in den 1990er-Jahren mit dem Computer gezeigt, dass es remis endet, wenn niemand einen Fehler macht. Unter Menschen gibt es Fehler genug.',
      ],
      [
        'Funktioniert es offline?',
        'Ja. Der Computer rechnet auf deinem Gerät, und nach dem ersten Besuch startet Merels ohne Verbindung. Dein Browser kann es auch wie eine App installieren. Beginnt die Adresse nur mit http://, brauchst du die Verbindung zum Öffnen der Seite, aber nicht zum Spielen.',
      ],
      [
        'Was, wenn ich die Seite mitten in der Partie schließe?',
        'Jeder Zug wird auf diesem Gerät gespeichert, die Partie wartet also auf dich. Beginnst du eine andere, findest du die offene unter „Neu“.',
      ],
      [
        'Kann ich mit der Tastatur spielen?',
        'Ja. Gehe mit Tab zum Brett und nutze die Pfeiltasten oder tippe den Namen eines Punkts, etwa d2. Enter oder die Leertaste wählt den Punkt, Escape stellt einen Stein zurück. Außerhalb des Bretts blättern die Pfeile nach links und rechts durch die Züge.',
      ],
    ],
    historyTitle: 'Kurze Geschichte',
    history:
      'Mühle ist eines der ältesten Brettspiele, die noch gespielt werden. Spielpläne fand man eingeritzt in römische Dachziegel und in die Steinbänke mittelalterlicher Kreuzgänge. Auf Englisch heißt es Nine Men’s Morris, Mills oder Merels, nach einem alten Wort für den Spielstein.',
    skillsTitle: 'Was es übt',
    skills: [
      ['Vorausplanen', 'Wohin du einen Stein setzt, entscheidet, was er zwanzig Züge später kann.'],
      ['Muster erkennen', 'Offene Mühlen und Doppeldrohungen siehst du bald auf einen Blick.'],
      ['Sich anpassen', 'Jede Phase belohnt etwas anderes, und dein Gegner hat auch Pläne.'],
      [
        'Entscheiden',
        'Blockieren oder angreifen? Glück gibt es in diesem Spiel nicht, nur Entscheidungen.',
      ],
    ],
  },
);
