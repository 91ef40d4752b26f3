import type { Phrase } from '../../../api/types.ts';
import { sideName } from '../../../services/narration/sides.ts';
import { blocks } from '../../../services/online/blocks.svelte.ts';
import { preferences } from '../../../services/online/preferences.ts';
import { t } from '../../../shared/i18n/messages.svelte.ts';
import { announce } from '../../../shared/ui/announcer.svelte.ts';
import type { Side } from '../../../shared/wasm/rules.ts';
import type { OnlineController } from './online-controller.svelte.ts';

const SHOWN_MS = 7000;

/** What each side has just said, in the reader's language, for as long as the calling component lasts. */
export function followTalk(online: OnlineController): (side: Side) => string | undefined {
  const said: Partial<Record<Side, { phrase: Phrase; seq: number }>> = $state({});
  const isHeard = (side: Side) =>
    side === online.side || !(preferences().muted || blocks.has(online.game[side]?.id));

  $effect(() =>
    online.followed.listen((event) => {
      // A later release may have more phrases.
      if (event.type !== 'phrase' || !(event.phrase in t.online.phrases)) return;
      const { side, phrase, seq } = event;
      if (!isHeard(side)) return;
      said[side] = { phrase, seq };
      const name = online.game[side]?.name ?? sideName(side);
      announce(t.online.talk.says({ name, phrase: t.online.phrases[phrase] }));
      setTimeout(() => said[side]?.seq === seq && (said[side] = undefined), SHOWN_MS);
    }),
  );

  return (side) => {
    const phrase = isHeard(side) ? said[side]?.phrase : undefined;
    return phrase && t.online.phrases[phrase];
  };
}
