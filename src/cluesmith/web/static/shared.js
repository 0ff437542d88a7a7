// Lets the style sheet hide what only a page without scripts needs.
document.documentElement.classList.add("script");

export const all = (selector, root = document) => [...root.querySelectorAll(selector)];

// Post a form. A busy or absent server becomes an error like any other.
export async function post(address, body) {
  try {
    return await fetch(address, { method: "POST", body });
  } catch {
    return Response.json({ detail: "Cannot reach the workshop: check that it is still running." }, { status: 502 });
  }
}

export async function errorsIn(response) {
  const reply = await response.json().catch(() => ({}));
  return reply.errors ?? { "": reply.detail ?? `The server answered ${response.status}: try again.` };
}
