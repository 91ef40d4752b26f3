import { ZxcvbnFactory } from '@zxcvbn-ts/core';
import { adjacencyGraphs, dictionary } from '@zxcvbn-ts/language-common';

const estimator = new ZxcvbnFactory({ dictionary, graphs: adjacencyGraphs, maxLength: 64 });

/** Whether it takes under 10¹⁰ guesses, for someone who knows these words. */
export const isGuessable = (password: string, known: string[]): boolean =>
  estimator.check(password, known).score < 4;
