<script lang="ts">
  import { onMount, type Component } from 'svelte';
  import { forgetWayBack, leaveSignIn } from '../../services/identity/coming-back.ts';
  import { identity } from '../../services/identity/identity.svelte.ts';
  import { refreshIdentity } from '../../services/identity/session.ts';
  import type { ScreenProps } from '../../shared/router/router.svelte.ts';
  import { nameInAddress } from '../../widgets/points/profile-address.ts';
  import FollowLink from './FollowLink.svelte';
  import { freshCodes } from './fresh-codes.svelte.ts';
  import Overview from './Overview.svelte';
  import Recover from './Recover.svelte';
  import RecoveryCodes from './RecoveryCodes.svelte';
  import ResetLink from './ResetLink.svelte';
  import SignIn from './SignIn.svelte';
  import SignUp from './SignUp.svelte';

  let { path }: ScreenProps = $props();

  const FORMS = new Map<string, Component<{ name: string }, object, 'name'>>([
    ['sign-up', SignUp],
    ['sign-in', SignIn],
    ['recover', Recover],
  ]);

  /** These two lead to an account, whoever is signed in here now. */
  const [link, first = '', second = ''] = $derived(path.split('/').map(nameInAddress));
  const isLink = $derived(!identity.noApi && (link === 'device' || link === 'reset'));
  const Form = $derived(identity.id || identity.noApi ? undefined : FORMS.get(path));
  /** What was typed goes along from one form to the next. */
  let name = $derived(identity.id ? '' : (identity.lapsed?.name ?? ''));

  // Once signed in, the form's address is stale: signing out should not lead back to it.
  $effect(() => {
    if (path && !isLink && identity.id && !freshCodes.codes) leaveSignIn('account');
  });

  function codesSaved(account: string) {
    // A new player has come to see their name on the list.
    if (path === 'sign-up') leaveSignIn('ranks');
    freshCodes.saved(account);
  }

  onMount(() => {
    void refreshIdentity();
    return forgetWayBack;
  });
</script>

{#if identity.me && freshCodes.codes}
  {const account = $derived(identity.me.name)}
  <RecoveryCodes name={account} codes={freshCodes.codes} ondone={() => codesSaved(account)} />
{:else if isLink && link === 'device'}
  {#key path}<FollowLink code={first} />{/key}
{:else if isLink}
  <ResetLink name={first} code={second} />
{:else if Form}
  <Form bind:name />
{:else}
  {#key identity.id}<Overview />{/key}
{/if}
