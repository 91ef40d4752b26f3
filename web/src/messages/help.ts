import { catalogue } from './catalogue.ts';

/** The rules and the legend. `first` and `second` are the sides' names in the chosen theme. */
export const t = catalogue(
  {
    contents: 'On this page',
    sections: {
      rules: 'Rules',
      legend: 'Legend',
      tips: 'Tips',
      questions: 'Questions',
      about: 'About the game',
    },
    tryIt: 'Try it',
    again: 'Again',
    board: {
      title: 'The goal and the board',
      text: (first: string) =>
        `Two sides have nine men each, and ${first} always starts. You win by cutting your opponent down to two men, or by leaving them no move. The board is three squares, one inside another, joined at the middle of each side. That makes 24 points and 16 lines of three. There are no diagonals.`,
    },
    placing: {
      title: 'Phase 1: placing',
      text: 'The board starts empty. Take turns putting one man on any empty point, until each side has placed all nine.',
    },
    mills: {
      title: 'Mills and taking a man',
      text: 'Three of your men on one line make a mill. Whenever you close one, in any phase, you take an enemy man off the board for good. A man that stands in a mill is safe, unless all of its side’s men do. Closing two mills at once still takes only one man. A mill that you open and close again counts again.',
    },
    moving: {
      title: 'Phase 2: moving',
      text: 'When all men are placed, a turn slides one of your men along a line to the next point, which must be empty. You cannot jump over a man, and you cannot pass.',
    },
    flying: {
      title: 'Phase 3: flying',
      text: 'A side with exactly three men, and none in hand, may move a man to any empty point. Each side has its own phase: one may fly while the other still has to slide.',
    },
    winning: {
      title: 'Winning',
      text: (first: string, second: string) =>
        `A side loses when it has only two men left, or when it has no legal move on its turn. Here ${first} can shut ${second} in with one slide.`,
    },
    draw: {
      title: 'The draw',
      text: (moves: number) =>
        `The game is drawn after ${moves} moves in a row, ${moves / 2} by each side, in which no man was placed or taken. Taking a man starts the count again, and a blockade on the very last move still wins. Repeating a position does not end the game. Two players may also agree to a draw.`,
    },
    ranked: {
      title: 'Ranked play',
      text: (easy: number, normal: number, expert: number) =>
        `A win against the computer earns points: ${easy} against Easy, ${normal} against Normal and ${expert} against Expert. Draws and losses cost nothing. Undo, a hint or analysis makes a game unranked, and you are asked first. Games against Master, Adaptive or a friend are never ranked.`,
      ranks:
        'With an account, your points go on the leaderboard under Ranks, for all time and for this week. You need none to play: wins wait on your device until you are signed in and online, and you can bring a guest’s wins along when you sign up.',
      checking:
        'The server plays each win again before it counts it. The same game, or its mirror image, scores once. There is a weekly limit of wins at each level, usually 100; any more wait for the next Monday and are not lost.',
    },
    legend: {
      first: (side: string) => `${side} man. This side moves first.`,
      second: (side: string) => `${side} man.`,
      selected: 'The man you picked, and a point it can move to.',
      removable: 'A man you may take.',
      last: 'The last move: from the dashed ring to the solid one.',
      taken: 'A man was just taken here.',
      mill: 'A mill that has just closed.',
      focus: 'A hint: look here.',
      hint: 'A hint: the move.',
    },
  },
  {
    contents: 'Auf dieser Seite',
    sections: {
      rules: 'Regeln',
      legend: 'Legende',
      tips: 'Tipps',
      questions: 'Fragen',
      about: 'Über das Spiel',
    },
    tryIt: 'Probier es aus',
    again: 'Noch einmal',
    board: {
      title: 'Ziel und Spielbrett',
      text: (first) =>
        `Beide Seiten haben neun Steine, und ${first} beginnt immer. Du gewinnst, wenn dein Gegner nur noch zwei Steine hat oder nicht mehr ziehen kann. Das Brett besteht aus drei ineinanderliegenden Quadraten, deren Seitenmitten verbunden sind. So entstehen 24 Punkte und 16 Dreierlinien. Diagonalen gibt es nicht.`,
    },
    placing: {
      title: 'Phase 1: Setzen',
      text: 'Am Anfang ist das Brett leer. Ihr setzt abwechselnd je einen Stein auf einen freien Punkt, bis beide alle neun gesetzt haben.',
    },
    mills: {
      title: 'Mühlen und Schlagen',
      text: 'Drei eigene Steine auf einer Linie sind eine Mühle. Wer eine schließt, egal in welcher Phase, nimmt einen gegnerischen Stein endgültig vom Brett. Steine in einer Mühle sind geschützt, außer alle Steine dieser Seite stehen in Mühlen. Auch zwei Mühlen auf einmal schlagen nur einen Stein. Eine Mühle, die du öffnest und wieder schließt, zählt erneut.',
    },
    moving: {
      title: 'Phase 2: Ziehen',
      text: 'Sind alle Steine gesetzt, ziehst du einen Stein auf einer Linie zum nächsten Punkt, der frei sein muss. Überspringen und Aussetzen sind nicht erlaubt.',
    },
    flying: {
      title: 'Phase 3: Springen',
      text: 'Wer genau drei Steine hat und keinen mehr auf der Hand, darf auf jeden freien Punkt springen. Jede Seite hat ihre eigene Phase: Die eine darf schon springen, während die andere noch ziehen muss.',
    },
    winning: {
      title: 'Der Sieg',
      text: (first, second) =>
        `Wer nur noch zwei Steine hat oder am Zug ist und nicht ziehen kann, verliert. Hier kann ${first} mit einem einzigen Zug ${second} einsperren.`,
    },
    draw: {
      title: 'Das Remis',
      text: (moves) =>
        `Die Partie endet unentschieden, wenn ${moves} Züge in Folge, also ${moves / 2} je Seite, kein Stein gesetzt oder geschlagen wurde. Jeder geschlagene Stein setzt die Zählung zurück, und eine Blockade im allerletzten Zug gewinnt noch. Eine Stellungswiederholung beendet die Partie nicht. Zu zweit könnt ihr euch auch auf Remis einigen.`,
    },
    ranked: {
      title: 'Gewertete Partien',
      text: (easy, normal, expert) =>
        `Ein Sieg gegen den Computer bringt Punkte: ${easy} gegen Leicht, ${normal} gegen Normal und ${expert} gegen Experte. Remis und Niederlagen kosten nichts. Nach einem zurückgenommenen Zug, einem Tipp oder einer Analyse wird die Partie nicht mehr gewertet; du wirst vorher gefragt. Partien gegen Meister, Adaptiv oder zu zweit werden nie gewertet.`,
      ranks:
        'Mit einem Konto stehen deine Punkte in der Rangliste, insgesamt und für die laufende Woche. Zum Spielen brauchst du keins: Siege warten auf deinem Gerät, bis du angemeldet und online bist, und was du als Gast gewonnen hast, kannst du in dein neues Konto mitnehmen.',
      checking:
        'Der Server spielt jeden Sieg nach, bevor er ihn zählt. Dieselbe Partie oder ihr Spiegelbild zählt nur einmal. Pro Stufe gibt es ein Wochenlimit, meist 100 Siege; alle weiteren warten bis zum nächsten Montag und gehen nicht verloren.',
    },
    legend: {
      first: (side) => `Ein Stein von ${side}. Diese Seite beginnt.`,
      second: (side) => `Ein Stein von ${side}.`,
      selected: 'Der gewählte Stein und ein Punkt, auf den er ziehen kann.',
      removable: 'Ein Stein, den du schlagen darfst.',
      last: 'Der letzte Zug: vom gestrichelten zum durchgezogenen Ring.',
      taken: 'Hier wurde gerade ein Stein geschlagen.',
      mill: 'Eine gerade geschlossene Mühle.',
      focus: 'Ein Tipp: Schau hierher.',
      hint: 'Ein Tipp: der Zug.',
    },
  },
);
