/** Whether the browser has promised not to clear what is stored. Plain HTTP has no way to ask. */
class Durability {
  promised = $state<boolean>();

  /** Firefox puts the question to the player, so it is asked only once there are points to keep. */
  async request(): Promise<void> {
    this.promised = (await navigator.storage?.persist().catch(() => false)) ?? false;
  }

  async check(): Promise<void> {
    this.promised = (await navigator.storage?.persisted().catch(() => false)) ?? false;
  }
}

export const durability = new Durability();
