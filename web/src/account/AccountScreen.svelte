<script lang="ts">
  import { onMount, type Component } from 'svelte';
  import { href, navigate, route } from '../app/router.svelte.ts';
  import { freshCodes } from './fresh-codes.svelte.ts';
  import { identity } from './identity.svelte.ts';
  import Overview from './Overview.svelte';
  import Recover from './Recover.svelte';
  import RecoveryCodes from './RecoveryCodes.svelte';
  import { refreshIdentity } from './session.ts';
  import SignIn from './SignIn.svelte';
  import SignUp from './SignUp.svelte';

  const FORMS = new Map<string, Component>([
    ['sign-up', SignUp],
    ['sign-in', SignIn],
    ['recover', Recover],
  ]);

  const Form = $derived(identity.signedInAs || identity.noApi ? undefined : FORMS.get(route.rest));

  // Once signed in, the form's address is stale: signing out should not lead back to it.
  $effect(() => {
    if (route.screen !== 'account' || !route.rest) return;
    if (identity.signedInAs && !freshCodes.codes) location.replace(href('account'));
  });

  function codesSaved() {
    // A new player has come to see their name on the list. The codes go once it is in view.
    if (route.rest !== 'sign-up') return freshCodes.forget();
    addEventListener('hashchange', () => freshCodes.forget(), { once: true });
    navigate('ranks');
  }

  onMount(() => void refreshIdentity());
</script>

{#if identity.me && freshCodes.codes}
  <RecoveryCodes name={identity.me.name} codes={freshCodes.codes} ondone={codesSaved} />
{:else if Form}
  <Form />
{:else}
  {#key identity.id}<Overview />{/key}
{/if}
