/** A decorative game icon: `import campfire from "icon:campfire"`, then `<Icon of={campfire} />`. */
export function Icon({ of }: { of: string }) {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={of} />
    </svg>
  );
}
