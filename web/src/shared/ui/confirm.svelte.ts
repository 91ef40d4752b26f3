export interface Question {
  title: string;
  text: string;
  yes: string;
  no?: string;
  danger?: boolean;
}

/** The question on screen, which `Confirm.svelte` draws. */
export const asking: { open?: Question & { answer: (agreed: boolean) => void } } = $state({});

/** Asks in a dialog. Closing it means no. */
export function confirm(question: Question): Promise<boolean> {
  asking.open?.answer(false);
  return new Promise((resolve) => {
    const answer = (agreed: boolean) => {
      asking.open = undefined;
      resolve(agreed);
    };
    asking.open = { ...question, answer };
  });
}
