import type { LessonWords } from '../lessons/course.ts';
import { catalogue } from './catalogue.ts';

/** The lessons that teach how to play well, by their ids in `lessons/lessons.json`. */
export const t = catalogue<Record<string, LessonWords>>(
  {
    'cross-points': {
      title: 'The four cross points',
      summary: 'The points with the most ways to go.',
      steps: {
        'take-cross': [
          'Take a cross point',
          'Corners have two neighbours, and most other points three. The four marked points have four.',
          'A man on a cross point is hard to shut in, and can reach all three squares.',
        ],
        'last-cross': [
          'Take the last cross point',
          'Your opponent has two of them already. Do not give away a third.',
          'Early in the game, cross points are often worth more than a quick mill.',
        ],
        'slide-to-cross': [
          'Slide to a cross point',
          'They matter just as much once the men move. One is empty: get there first.',
          'From here your man can go four ways, and it stands in your opponent’s path.',
        ],
      },
    },
    blocking: {
      title: 'Blocking',
      summary: 'See the threat and stop it.',
      steps: {
        'block-line': [
          'Block the line',
          'Your opponent has two men on the marked line. Take the third point before it becomes a mill.',
          'Before every move, ask: could my opponent close a mill next?',
        ],
        'real-threat': [
          'Block the real threat',
          'Once men slide, two in a line threaten only if a third stands next to the gap. Which line is the danger?',
          'The other pair can wait: no enemy man could have filled its gap.',
        ],
        'take-the-key': [
          'Stop both threats',
          'One block cannot stop two threats. But you can close a mill: which man do both threats need?',
          'When you take a man, choose the one that your opponent needs most.',
        ],
      },
    },
    'double-threat': {
      title: 'The double threat',
      summary: 'Two threats at once force a mill.',
      steps: {
        fork: [
          'Force a mill in two moves',
          'A single threat gets blocked. Place a man where it makes two lines of two at once.',
          'Your opponent could block only one. Most mills are won this way.',
        ],
        'cross-fork': [
          'Force a mill in two moves',
          'Follow the lines through each of your men. Where do two empty ones meet?',
          'Look for such points on your opponent’s lines too, and take them in time.',
        ],
        'sliding-fork': [
          'Force a mill in two moves',
          'It works when sliding too. You have two lines with a gap: bring one man next to both.',
          'One man, two gaps. Here again a cross point did the work.',
        ],
      },
    },
    'swinging-mill': {
      title: 'The swinging mill',
      summary: 'A double mill takes a man on every move.',
      steps: {
        swing: [
          'Take two men in two moves',
          'Slide a man out of your mill so that it closes the one beside it. Then slide it back.',
          'Each move opens one mill and closes the other. Few games survive that.',
        ],
        'build-swing': [
          'Take two men in three moves',
          'Build it first: you need two men on the line beside your mill, with the gap between them.',
          'Once you have a mill, look at the lines next to it.',
        ],
        'stop-swing': [
          'Stop the swinging mill',
          'This time your opponent has built one. Get in its way before it starts.',
          'Keep that man where it is: as soon as it leaves, the mill can swing.',
        ],
      },
    },
    mobility: {
      title: 'Mobility',
      summary: 'Stay free, and hem your opponent in.',
      steps: {
        'make-room': [
          'Give your men the most room',
          'Count moves as well as men. Yours have few: find the slide that leaves you the most.',
          'Men with room can attack and defend. Men without it get blockaded.',
        ],
        'hem-in': [
          'Leave your opponent the fewest moves',
          'Look for an empty point that several enemy men could use, and take it yourself.',
          'One man in the right place holds back two.',
        ],
        squeeze: [
          'Win by blockade in three moves',
          'Your opponent can only shuffle along the left side. Keep your guards in place and bring up another man.',
          'Shut the exits one by one, and you need no mill at all.',
        ],
      },
    },
    'three-men': {
      title: 'Three men',
      summary: 'How to fly, and how to beat a side that does.',
      steps: {
        'flying-fork': [
          'Win in two moves',
          'When both sides fly, a single threat is always blocked. Fly to a point that makes two.',
          'With three men against three, the first safe double threat wins.',
        ],
        'against-flyer': [
          'Stop the flying mill',
          'Against a side that flies, every open line of two is a threat, however far away its third man is.',
          'More men do not make you safe. Check the lines after every flight.',
        ],
        'catch-flyer': [
          'Win in two moves',
          'A flying man can block any one point. Open your mill so that you threaten on two.',
          'Best of all, have two mills ready before you take your opponent down to three men.',
        ],
      },
    },
  },
  {
    'cross-points': {
      title: 'Die vier Kreuzungen',
      summary: 'Die Punkte mit den meisten Wegen.',
      steps: {
        'take-cross': [
          'Besetze eine Kreuzung',
          'Ecken haben zwei Nachbarn, die meisten anderen Punkte drei. Die vier markierten haben vier.',
          'Ein Stein auf einer Kreuzung ist schwer einzusperren und erreicht alle drei Quadrate.',
        ],
        'last-cross': [
          'Besetze die letzte Kreuzung',
          'Dein Gegner hat schon zwei davon. Überlass ihm nicht auch noch die dritte.',
          'Am Anfang sind Kreuzungen oft mehr wert als eine schnelle Mühle.',
        ],
        'slide-to-cross': [
          'Ziehe auf eine Kreuzung',
          'Beim Ziehen zählen sie genauso. Eine ist noch frei: Sei zuerst dort.',
          'Von hier führen vier Wege weg, und dein Stein steht dem Gegner im Weg.',
        ],
      },
    },
    blocking: {
      title: 'Blockieren',
      summary: 'Erkenne die Drohung und wehre sie ab.',
      steps: {
        'block-line': [
          'Blockiere die Linie',
          'Dein Gegner hat zwei Steine auf der markierten Linie. Besetze den dritten Punkt, bevor daraus eine Mühle wird.',
          'Frage dich vor jedem Zug: Kann mein Gegner gleich eine Mühle schließen?',
        ],
        'real-threat': [
          'Blockiere die echte Drohung',
          'Beim Ziehen drohen zwei in einer Reihe nur, wenn ein dritter an der Lücke steht. Welche Linie ist gefährlich?',
          'Das andere Paar kann warten: Kein gegnerischer Stein hätte seine Lücke füllen können.',
        ],
        'take-the-key': [
          'Wehre beide Drohungen ab',
          'Blockieren hilft nicht gegen zwei Drohungen. Aber du kannst eine Mühle schließen: Welchen Stein brauchen beide?',
          'Schlage immer den Stein, den dein Gegner am nötigsten braucht.',
        ],
      },
    },
    'double-threat': {
      title: 'Die Doppeldrohung',
      summary: 'Zwei Drohungen zugleich erzwingen eine Mühle.',
      steps: {
        fork: [
          'Erzwinge eine Mühle in zwei Zügen',
          'Eine einzelne Drohung wird blockiert. Setze so, dass auf zwei Linien zugleich zwei deiner Steine stehen.',
          'Dein Gegner konnte nur eine blockieren. So entstehen die meisten Mühlen.',
        ],
        'cross-fork': [
          'Erzwinge eine Mühle in zwei Zügen',
          'Folge den Linien durch deine beiden Steine. Wo treffen sich zwei freie?',
          'Suche solche Punkte auch auf den Linien deines Gegners und besetze sie rechtzeitig.',
        ],
        'sliding-fork': [
          'Erzwinge eine Mühle in zwei Zügen',
          'Das geht auch beim Ziehen. Zwei deiner Linien haben eine Lücke: Bringe einen Stein neben beide.',
          'Ein Stein, zwei Lücken. Und wieder war es eine Kreuzung.',
        ],
      },
    },
    'swinging-mill': {
      title: 'Die Zwickmühle',
      summary: 'Mit jedem Zug einen Stein schlagen.',
      steps: {
        swing: [
          'Schlage zwei Steine in zwei Zügen',
          'Ziehe einen Stein so aus deiner Mühle, dass er die daneben schließt. Dann ziehe ihn zurück.',
          'Jeder Zug öffnet die eine Mühle und schließt die andere. Das übersteht kaum ein Gegner.',
        ],
        'build-swing': [
          'Schlage zwei Steine in drei Zügen',
          'Baue sie erst auf: Du brauchst zwei Steine auf der Linie neben deiner Mühle, mit der Lücke dazwischen.',
          'Hast du eine Mühle, dann sieh dir die Linien daneben an.',
        ],
        'stop-swing': [
          'Stoppe die Zwickmühle',
          'Diesmal hat dein Gegner eine gebaut. Stell dich in den Weg, bevor sie loslegt.',
          'Lass diesen Stein dort stehen: Sobald er geht, läuft die Zwickmühle.',
        ],
      },
    },
    mobility: {
      title: 'Beweglichkeit',
      summary: 'Bleib frei und enge deinen Gegner ein.',
      steps: {
        'make-room': [
          'Schaffe dir den meisten Platz',
          'Zähle nicht nur Steine, sondern auch Züge. Du hast wenige: Finde den Zug, der dir die meisten lässt.',
          'Steine mit Platz können angreifen und verteidigen. Steine ohne Platz werden eingesperrt.',
        ],
        'hem-in': [
          'Lass dem Gegner die wenigsten Züge',
          'Suche einen freien Punkt, den mehrere gegnerische Steine nutzen könnten, und besetze ihn selbst.',
          'Ein Stein am richtigen Ort hält zwei auf.',
        ],
        squeeze: [
          'Blockiere in drei Zügen',
          'Dein Gegner kann nur noch am linken Rand pendeln. Lass deine Wächter stehen und hole einen weiteren Stein.',
          'Schließe einen Ausweg nach dem anderen, dann brauchst du gar keine Mühle.',
        ],
      },
    },
    'three-men': {
      title: 'Drei Steine',
      summary: 'Richtig springen und gegen Springer gewinnen.',
      steps: {
        'flying-fork': [
          'Gewinne in zwei Zügen',
          'Springen beide, wird jede einzelne Drohung blockiert. Springe auf einen Punkt, der zwei zugleich schafft.',
          'Bei drei gegen drei gewinnt die erste sichere Doppeldrohung.',
        ],
        'against-flyer': [
          'Verhindere den Sprung zur Mühle',
          'Darf dein Gegner springen, droht jede offene Zweierreihe, egal wie weit sein dritter Stein entfernt ist.',
          'Mehr Steine schützen dich nicht. Prüfe nach jedem Sprung die Linien.',
        ],
        'catch-flyer': [
          'Gewinne in zwei Zügen',
          'Ein Springer kann jeden Punkt blockieren, aber nur einen. Öffne deine Mühle so, dass du zweimal drohst.',
          'Am besten hast du zwei Mühlen bereit, bevor du deinen Gegner auf drei Steine bringst.',
        ],
      },
    },
  },
);
