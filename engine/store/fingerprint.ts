/** Eight hex digits that change when the data does (FNV-1a). The order of keys does not count. */
export function fingerprint(data: unknown): string {
  const text = JSON.stringify(data, (_, value) => {
    const isRecord = value !== null && typeof value === "object" && !Array.isArray(value);
    return isRecord
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1))
      : value;
  });
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
