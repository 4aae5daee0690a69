import { Dialog } from '@base-ui/react/dialog';
import { Form, type FormProps } from './form.tsx';

interface ModalProps extends Omit<FormProps, 'cancel' | 'done'> {
  title: string;
  description?: string;
  wide?: boolean;
  onClose: () => void;
}

/** A form in a dialog, which closes once the form has succeeded. */
export function Modal({ title, description, wide, onClose, onSubmit, ...form }: ModalProps) {
  return (
    <Dialog.Root open disablePointerDismissal onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Backdrop className="backdrop" />
        <Dialog.Popup className="modal" data-wide={wide}>
          <Dialog.Title>{title}</Dialog.Title>
          {description && <Dialog.Description>{description}</Dialog.Description>}
          <Form
            {...form}
            onSubmit={(read) => onSubmit(read).then(onClose)}
            cancel={<Dialog.Close className="button">Back</Dialog.Close>}
          />
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
