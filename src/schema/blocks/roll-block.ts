/** What a roll block may say in either game. */
export interface WrittenRollBlock {
  name?: string;
  success?: string;
  failure?: string;
}
