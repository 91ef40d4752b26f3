<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Image from '@lucide/svelte/icons/image';
  import { href } from '../app/router.svelte.ts';
  import { sideName, t as words } from '../messages/game.ts';
  import { t as playText } from '../messages/play.ts';
  import { t } from '../messages/study.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { saveFile } from '../ui/save-file.ts';
  import type { Position } from '../wasm/rules.ts';
  import CopyField from './CopyField.svelte';
  import { writeLink } from './link.ts';
  import { drawPicture } from './picture.ts';
  import { pgnOf, savePgn, type Subject } from './subject.ts';

  interface Props {
    subject: Subject;
    position: Position;
    onclose: () => void;
  }

  let { subject, position, onclose }: Props = $props();
  let failure = $state<string>();

  const address = (screen: string, rest: string) =>
    location.origin + location.pathname + href(screen, rest);
  const positionLink = $derived(writeLink({ start: position.text, moves: [], result: undefined }));

  function caption({ outcome, turn }: Position): string {
    if (!outcome) return playText.turn(sideName(turn));
    return outcome.winner ? words.wins(sideName(outcome.winner)) : words.draw;
  }

  async function savePicture() {
    try {
      saveFile('merels-position.png', 'image/png', await drawPicture(position, caption(position)));
    } catch {
      failure = t.noPicture;
    }
  }
</script>

<Dialog title={t.share} {onclose}>
  {#if subject.plies.length > 0}
    <section>
      <h3>{t.wholeGame}</h3>
      <CopyField label={t.gameLink} value={address('review', writeLink(subject.sheet))} />
      <Button icon={Download} onclick={() => savePgn('merels-game', [pgnOf(subject)])}>
        {t.savePgn}
      </Button>
    </section>
  {/if}
  <section>
    <h3>{t.thisPosition}</h3>
    <CopyField label={t.positionLink} value={address('analysis', positionLink)} />
    <CopyField label={t.positionText} value={position.text} />
    <Button icon={Image} onclick={savePicture}>{t.savePicture}</Button>
    {#if failure}<p role="alert">{failure}</p>{/if}
  </section>
</Dialog>

<style>
  section {
    display: grid;
    gap: 8px;
  }

  h3 {
    font-size: 1rem;
  }
</style>
