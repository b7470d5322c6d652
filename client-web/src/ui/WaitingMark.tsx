/** The gold dot on a page or tab where the table waits for this seat. */
export const WaitingMark = () => <span class="waiting-mark" role="img" aria-label="(waiting for you)" />;
