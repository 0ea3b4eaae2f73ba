# What makes sobremesa.exe a Windows program: its icon, version and manifest. The target `installer` packs it.
enable_language(RC)
set(packaging ${PROJECT_SOURCE_DIR}/packaging/windows)
set(out ${PROJECT_BINARY_DIR})

foreach(side IN ITEMS 16 32 48 256)
    list(APPEND draw_icons COMMAND rsvg-convert -w ${side} -h ${side} -o ${side}.png ${PROJECT_SOURCE_DIR}/src/web/icon.svg)
endforeach()
add_custom_command(OUTPUT sobremesa.ico ${draw_icons} COMMAND icotool -c -o sobremesa.ico 16.png 32.png 48.png -r 256.png
                   DEPENDS src/web/icon.svg VERBATIM)
configure_file(${packaging}/sobremesa.rc.in sobremesa.rc @ONLY)
set_source_files_properties(${out}/sobremesa.rc PROPERTIES
                            OBJECT_DEPENDS "${out}/sobremesa.ico;${packaging}/sobremesa.manifest")
add_library(resources OBJECT ${out}/sobremesa.rc)
target_link_libraries(sobremesa PRIVATE resources)

add_custom_command(OUTPUT LICENSES.txt COMMAND ${packaging}/licenses.sh ${out}/LICENSES.txt
                   DEPENDS ${packaging}/licenses.sh LICENSE VERBATIM)
add_custom_command(OUTPUT sobremesa-setup.exe
                   COMMAND makensis -V2 -WX -NOCD -INPUTCHARSET UTF8 -DVERSION=${PROJECT_VERSION} ${packaging}/installer.nsi
                   DEPENDS sobremesa ${out}/LICENSES.txt ${packaging}/installer.nsi VERBATIM)
add_custom_target(installer DEPENDS ${out}/sobremesa-setup.exe)
