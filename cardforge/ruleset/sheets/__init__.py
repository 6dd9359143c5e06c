"""Card lists and tables as designers keep them: in CSV, or in a workbook."""
