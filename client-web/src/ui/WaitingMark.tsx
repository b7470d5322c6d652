/** The gold dot on a page or tab where the table waits for this seat. */
export const WaitingMark = () => <span class="waiting-mark" role="img" aria-label="(waiting for you)" />;

/** The ring on a page or tab that holds something which this seat has not seen. */
export const NewMark = () => <span class="waiting-mark new-mark" role="img" aria-label="(new)" />;
