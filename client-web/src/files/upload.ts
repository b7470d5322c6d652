import { Refusal } from "@/net/http";

interface Options {
  /** Hears what share has been sent, from 0 to 1. */
  onProgress: (share: number) => void;
  /** A status of refusal whose body is still an answer. */
  alsoAccept?: number;
}

/** Like `http`, for a body so large that its progress is worth showing, which `fetch` cannot tell. */
export function upload<Answer>(
  method: "POST" | "PUT",
  url: URL | string,
  body: Blob,
  options: Options,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(method, url);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => options.onProgress(total ? loaded / total : 1);
    request.onerror = () =>
      reject(new Refusal("offline", "The server can't be reached. Check your connection and try again."));
    request.onload = () => {
      const { status, response } = request;
      if (response && (status < 300 || status === options.alsoAccept)) return resolve(response);
      const otherwise =
        status === 413
          ? "This file is too large for the server."
          : "The server isn't answering. Try again soon.";
      reject(new Refusal(response?.code ?? "offline", response?.message ?? otherwise));
    };
    request.send(body);
  });
}
