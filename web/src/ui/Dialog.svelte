<!-- A modal dialog, open for as long as it is rendered. On a phone it is a sheet within thumb's reach. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { t } from '../messages/app.ts';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    /** Buttons that stay in view while the body scrolls. */
    actions?: Snippet;
  }

  let { title, onclose, children, actions }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    return () => opener instanceof HTMLElement && opener.focus();
  }

  function closeOnBackdrop(event: MouseEvent) {
    if (event.target === event.currentTarget) onclose();
  }
</script>

<dialog class="card" aria-labelledby={id} {onclose} onclick={closeOnBackdrop} {@attach open}>
  <div class="head">
    <h2 {id}>{title}</h2>
    <Button variant="quiet" icon={X} label={t.close} onclick={onclose} />
  </div>
  <div class="body">{@render children()}</div>
  {#if actions}<div class="actions">{@render actions()}</div>{/if}
</dialog>

<style>
  dialog {
    width: min(460px, 100%);
    max-width: none;
    max-height: calc(100dvh - 16px);
    margin: auto;
    padding: 0;
    border-radius: 20px;
    color: inherit;
    box-shadow: var(--shadow);
    animation: rise 220ms var(--ease);
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
  }

  dialog::backdrop {
    background: #070a1299;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 10px 10px 0 20px;
  }

  h2 {
    font-size: 1.2rem;
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
    padding: 6px 20px 20px;
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  .actions {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 10px;
    padding: 12px 20px;
    border-top: 1px solid var(--edge);
  }

  @media (max-width: 520px) {
    dialog {
      width: 100%;
      margin-bottom: 0;
      padding-bottom: env(safe-area-inset-bottom);
      border-width: 1px 0 0;
      border-radius: 20px 20px 0 0;
    }
  }

  @keyframes rise {
    from {
      translate: 0 32px;
    }
  }
</style>
