"""What the table does about each intent."""
