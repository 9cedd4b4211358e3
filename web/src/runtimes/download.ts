/**
 * The text of a worker's script. Workers are made from text, through a blob, because only those
 * inherit the content security policy of their page.
 */
export async function download(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the site answered ${response.status}`);
  return response.text();
}
