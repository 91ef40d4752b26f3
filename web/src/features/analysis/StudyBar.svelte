<!-- The comment on the move in view, and the name under which the analysis is saved. -->
<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { printMove } from '../../services/narration/wording.ts';
  import { t } from '../../shared/i18n/messages.svelte.ts';
  import { redirect } from '../../shared/router/router.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import TextField from '../../shared/ui/TextField.svelte';
  import { addressOfStudy, forget } from './analyses.ts';
  import type { AnalysisController } from './analysis-controller.svelte.ts';
  import { Study } from './study.svelte.ts';

  let { analysis }: { analysis: AnalysisController } = $props();

  const { study, branch, current } = $derived(analysis);
  /** While a name is being asked for. */
  let typed = $state<string>();

  async function save(event: SubmitEvent) {
    event.preventDefault();
    const name = typed?.trim() || t.studies.untitled;
    if (typed === undefined) return;
    typed = undefined;
    if (study) return void (study.name = name);
    const made = new Study(analysis.root, name);
    if (!(await made.keep())) return;
    forget(analysis.origin);
    redirect('analysis', addressOfStudy(made, analysis.root, current));
  }
</script>

<label class="soft">
  {branch ? t.studies.commentOn({ move: printMove(branch.ply.text) }) : t.studies.commentAtStart}
  <textarea rows="2" dir="auto" maxlength="2000" bind:value={current.comment}></textarea>
</label>
<Button icon={study ? Pencil : Bookmark} onclick={() => (typed = analysis.name ?? '')}>
  {study ? t.studies.rename : t.studies.save}
</Button>

{#if typed !== undefined}
  <Dialog title={study ? t.studies.rename : t.studies.save} onclose={() => (typed = undefined)}>
    <form onsubmit={save}>
      <TextField
        label={t.studies.name}
        maxlength={100}
        bind:value={() => typed ?? '', (text) => (typed = text)}
      >
        <Button variant="primary" type="submit">{t.studies.confirm}</Button>
      </TextField>
    </form>
    <p class="soft">{t.studies.where}</p>
  </Dialog>
{/if}

<style>
  label {
    display: grid;
    gap: 4px;
    font-size: 0.8125rem;
    font-weight: 600;
  }
</style>
