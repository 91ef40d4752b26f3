<!-- A form that the server answers. A refusal is shown at the field that it concerns, and nothing typed is lost. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';

  import { t } from '../../shared/i18n/messages.svelte.ts';
  import Button from '../../shared/ui/Button.svelte';
  import { describeFailure } from '../../services/identity/failures.ts';
  import {
    fieldAtFault,
    setForm,
    type Attempt,
    type Fault,
    type FieldName,
    type FormValues,
  } from './form.ts';

  interface Props {
    label: string;
    danger?: boolean;
    submit: (value: FormValues) => Attempt;
    ondone?: () => void;
    children: Snippet;
  }

  let { label, danger = false, submit, ondone, children }: Props = $props();

  const shared: { fault?: Fault } = $state({});
  setForm(shared);
  let busy = $state(false);

  async function attempt(form: HTMLFormElement): Promise<Fault | undefined> {
    const empty = [...form.querySelectorAll('input')].find((input) => input.validity.valueMissing);
    if (empty) return { field: empty.name as FieldName, describe: () => t.account.required };
    // Read from the page, because some password managers fill it without any event.
    const values = new FormData(form);
    const failure = await submit((field) => String(values.get(field)));
    return failure && { field: fieldAtFault(failure), describe: () => describeFailure(failure) };
  }

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    if (busy) return;
    const [form, done] = [event.currentTarget, ondone];
    [busy, shared.fault] = [true, undefined];
    const fault = await attempt(form);
    [busy, shared.fault] = [false, fault];
    if (!fault) return done?.();
    await tick();
    form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }
</script>

<form method="post" novalidate class={{ busy }} {onsubmit}>
  {@render children()}
  {#if shared.fault && !shared.fault.field}<p role="alert">{shared.fault.describe()}</p>{/if}
  <Button type="submit" variant={danger ? 'danger' : 'primary'} aria-disabled={busy}>
    {label}
  </Button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
  }

  .busy :global([type='submit']) {
    opacity: 0.6;
    cursor: progress;
  }

  p {
    color: var(--bad);
    font-weight: 600;
  }
</style>
